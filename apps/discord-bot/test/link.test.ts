import { expect } from 'vitest';
import { openRoom, readCode, test, WAYS, type Room } from './room.ts';

async function makeWebPlayer({ callApi }: Room, name: string) {
  const { token } = await callApi('POST', 'players', undefined, { name });
  const call = (method: string, path: string, body?: object) => callApi(method, path, token, body);
  return {
    call,
    makeCode: async (): Promise<string> => (await call('POST', 'players/me/links')).code,
  };
}

test.for(WAYS)(
  'through the %s a daily begun on the web goes on in Discord, as one attempt and one streak',
  async (way) => {
    const room = await openRoom({ way });
    const { ann, setClock } = room;
    await ann.confirm(await ann.beginDaily());
    await setClock('2026-03-29T12:00:00Z', { ageTokens: false });
    const web = await makeWebPlayer(room, 'Ada');
    const game = await web.call('POST', 'daily/tripeaks/games');
    await web.call('POST', `games/${game.id}/moves`, { version: 0, moves: ['draw'] });

    const linked = await ann.command('link', { code: ` ${(await web.makeCode()).toLowerCase()} ` });
    expect([linked.ephemeral, linked.text]).toEqual([
      true,
      expect.stringMatching(/one player.*\*\*Ada\*\*/s),
    ]);
    const resumed = await ann.command('resume');
    expect([resumed.ephemeral, resumed.alt]).toEqual([true, expect.stringContaining('Stock 22.')]);
    const board = await ann.command('daily');
    await ann.press(board, 'draw');
    await web.call('POST', `games/${game.id}/moves`, { version: 2, moves: ['draw'] });
    await ann.press(board, 'draw');
    expect(board.text).toMatch(/Stock \*\*20\*\*/);
    await ann.confirm(board);

    expect((await web.call('GET', 'players/me')).streak.current).toBe(2);
    expect((await ann.command('stats')).text).toMatch(/of \*\*2\*\*.*Daily streak \*\*2\*\*/s);
    expect((await ann.command('leaderboard')).text).toMatch(/🥇 Ann.*1 player/su);
    expect((await web.call('GET', 'daily/tripeaks/leaderboard')).you.name).toBe('Ada');
  },
);

test('a code from Discord gives the web that player, once, and its Discord name only by choice', async () => {
  const { ann, callApi } = await openRoom();
  await ann.confirm(await ann.beginDaily({ variant: 'golf' }));
  const offer = await ann.command('link');
  expect([offer.ephemeral, offer.labels]).toEqual([true, ['Show my Discord name there']]);
  const code = readCode(offer);
  const { token } = await callApi('POST', `links/${code}`);
  await expect(callApi('POST', `links/${code}`)).rejects.toThrow('unknown-code');
  const readPublicName = async () =>
    (await callApi('GET', 'daily/golf/leaderboard', token)).you.name;
  const anonymous = await readPublicName();
  expect([anonymous === 'Ann', offer.text.includes(anonymous)]).toEqual([false, true]);
  await ann.press(offer, 'show');
  expect(await readPublicName()).toBe('Ann');
  await ann.press(offer, 'hide');
  expect(await readPublicName()).toBe(anonymous);
});

test('unlinking asks first, and leaves the games with the player on the web', async () => {
  const room = await openRoom();
  const { ann, bob } = room;
  const web = await makeWebPlayer(room, 'Ada');
  const daily = await ann.beginDaily();
  await ann.confirm(await ann.command('play', { deal: '1' }));
  const message = await ann.command('link', { code: await web.makeCode() });
  await ann.pressAll(message, ['unlink', 'no', 'unlink']);
  expect((await bob.press(message, 'yes')).text).toContain('for someone else');
  expect((await ann.command('stats')).text).toContain('Won **0** of **1**');
  expect((await ann.press(message, 'yes')).text).toContain('You are unlinked');
  expect((await ann.command('stats')).text).toContain('not finished a game');
  expect((await ann.press(daily, 'draw')).text).toContain('someone else’s game');
  expect(await web.call('GET', 'players/me')).toMatchObject({
    statistics: { played: 1 },
    discord: null,
  });
});

test('a used code, and a player who has another Discord user, are explained', async () => {
  const room = await openRoom();
  const web = await makeWebPlayer(room, 'Ada');
  const code = await web.makeCode();
  await room.ann.command('link', { code });
  expect((await room.bob.command('link', { code })).text).toContain('wrong, used or');
  expect((await room.bob.command('link', { code: await web.makeCode() })).text).toContain(
    'linked to another Discord user',
  );
});

test('a player’s token cannot use the bot’s own routes', async () => {
  const web = await makeWebPlayer(await openRoom(), 'Ada');
  await expect(web.call('GET', 'discord/channels/1/unfinished')).rejects.toThrow('bot-only');
  await expect(web.call('PUT', `discord/imports/${'0'.repeat(64)}`)).rejects.toThrow('bot-only');
});
