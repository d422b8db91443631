import type { TestServer } from '@longrun/api/testing';
import { expect } from 'vitest';
import { openRoom, readCode, test } from './room.ts';

/** Every row of D1, and the stored form of some matches. */
async function readEverything(server: TestServer, matchIds: string[]): Promise<string> {
  const tables = await server.sql<{ name: string }>(
    "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB '_cf_*'",
  );
  const rows = await Promise.all(tables.map(({ name }) => server.sql(`SELECT * FROM ${name}`)));
  return JSON.stringify([
    rows,
    await Promise.all(matchIds.map((id) => server.storage('GAMES', id))),
  ]);
}

test('forget-me leaves nothing of a person anywhere, and takes nothing from anyone else', async () => {
  const { bob, discord, server, callApi, reviewed } = await openRoom();
  const zed = discord.user('Zedekiah');
  const { token } = await callApi('POST', `links/${readCode(await zed.command('link'))}`);
  const first = await zed.command('play', { deal: '1' });
  await zed.confirm(first);
  const own = await zed.press(await zed.dealAgain(first, 'retry'), 'draw');
  const lonely = await zed.command('table');
  const daily = await zed.beginDaily();
  await zed.pressAll(daily, ['resign', 'share']);
  await bob.confirm(await bob.beginDaily());
  const table = await zed.command('table');
  await bob.press(table, 'join');
  await zed.pressAll(table, ['draw', 'resign']);
  await reviewed(table);
  await zed.press(table, 'retry');
  const ids = [own, lonely, daily, table].map(({ buttons }) => buttons[0]!.id.split(':')[1]!);
  expect(await readEverything(server, ids)).toContain(zed.id);

  const question = await zed.command('forget-me');
  expect([question.ephemeral, question.text]).toEqual([
    true,
    expect.stringMatching(/everywhere.*on the web/),
  ]);
  await zed.press(question, 'yes');
  expect([question.text, question.labels]).toEqual([
    expect.stringContaining('has been erased'),
    [],
  ]);
  await server.waitUntilIdle();
  expect(await readEverything(server, ids)).not.toMatch(new RegExp(`${zed.id}|Zedekiah`));
  const channels = 'SELECT match_id FROM discord_posts UNION SELECT match_id FROM discord_boards';
  expect(await server.sql(channels)).not.toContainEqual({ match_id: ids[1] });
  await expect(callApi('GET', 'players/me', token)).rejects.toThrow('unknown-token');

  expect((await zed.command('stats')).text).toContain('not finished a game');
  expect((await zed.press(own, 'draw')).text).toContain('no longer stored');
  expect((await bob.command('leaderboard')).text).toMatch(/Bob.*1 player/s);
  await bob.press(table, 'draw');
  expect(table.text).toContain('Bob · **0** · *host*');
  expect(table.text).not.toContain('Zedekiah');
});

test('nothing is erased without the person’s own confirmation', async () => {
  const { ann, bob } = await openRoom();
  await ann.command('play', { deal: '1' });
  const question = await ann.command('forget-me');
  expect((await bob.press(question, 'yes')).text).toContain('for someone else');
  await ann.press(question, 'no');
  expect(question.text).toBe('Nothing was erased.');
  expect((await ann.command('resume')).text).toContain('Deal 1');
});
