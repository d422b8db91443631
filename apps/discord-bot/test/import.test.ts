import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { TEST_BOT_SECRET } from '@longrun/api/testing';
import { expect } from 'vitest';
import { importOldDatabase } from '../src/import/import.ts';
import { INVITED } from './fake/discord.ts';
import { FakeMessage } from './fake/message.ts';
import type { FakeUser } from './fake/user.ts';
import seen from './fixtures/bot-0.1.0.json' with { type: 'json' };
import { openRoom, tempFolder, test, type Room } from './room.ts';

const { messages } = seen;

function writeDatabase(fixture = 'bot-0.1.0.sql', changes = ''): string {
  const folder = tempFolder();
  const sqlite = new DatabaseSync(join(folder, 'bot.sqlite'));
  sqlite.exec(readFileSync(new URL(`fixtures/${fixture}`, import.meta.url), 'utf8') + changes);
  sqlite.exec('PRAGMA journal_mode = WAL');
  sqlite.close();
  return folder;
}

/** The people and the channel of the fixture, which got text boards. */
function returnTo({ discord }: Room) {
  // Once a press's token has expired, the table's news comes to the channel by the bot's own.
  const place = discord.newChannel(seen.servers[0], INVITED, seen.channel);
  place.claimed = 1n << 14n;
  Object.assign(discord.channel, place);
  const [ann, bob, cy, dee] = Object.entries(seen.users).map(([name, id]) =>
    Object.assign(discord.user(name), { id }),
  ) as [FakeUser, FakeUser, FakeUser, FakeUser];
  function send(user: FakeUser, { buttons }: { buttons: string[] }, action: string) {
    const message = new FakeMessage(place);
    discord.channels.posted.push(message);
    return user.sendPress(
      message,
      buttons.find((id) => id.endsWith(`:${action}`))!,
    );
  }
  return {
    ...{ ann, bob, cy, dee, send },
    press: (...given: Parameters<typeof send>) => send(...given).answer,
    /** The board as it is now, by a button too old to do anything. */
    async look(user: FakeUser, { buttons }: { buttons: string[] }): Promise<FakeMessage> {
      return send(user, { buttons: [buttons[0]!.replace(/\d+:\w+$/, '0:hint')] }, 'hint').answer;
    },
  };
}

/** Imports as a bot would whose every request first passes `onRequest`. */
function runImport(
  { server }: Room,
  dataFolder: string,
  onRequest: (request: Request) => unknown = () => null,
) {
  const fetchThrough = async (request: Request) => (
    await onRequest(request.clone()),
    fetch(request)
  );
  const lines: string[] = [];
  const connection = { url: server.url, secret: TEST_BOT_SECRET, fetch: fetchThrough };
  return importOldDatabase({ dataFolder, connection, log: (line) => lines.push(line) }).then(
    () => lines,
  );
}

const listFigures = (text: string): string[] =>
  text.replaceAll('*', '').match(/(?<=Won |of |[Ss]treak |Best |score |run )[\d,]+/g)!;

async function checkStatistics(...users: FakeUser[]): Promise<void> {
  for (const user of users) {
    const { text } = await user.command('stats');
    const before = seen.stats[user.name as keyof typeof seen.stats];
    const now = text.replace(/\(mean of .*\)|Best streak \S+/g, '');
    expect(listFigures(now), text).toEqual(listFigures(before));
    expect(text.match(/(?<=par \*\*)\d+%/g)).toEqual(before.match(/\d+%(?= of par)/g));
    expect(/Best streak \*\*(\d+)/.exec(text)?.[1]).toBe(
      /Win streak.*best (\d+)/.exec(before)?.[1],
    );
  }
}

test('a database of 0.1.0 opens whole: boards, a table in play, dailies, records and old buttons', async () => {
  const dataFolder = writeDatabase();
  const bytes = readFileSync(join(dataFolder, 'bot.sqlite'));
  const room = await openRoom({ way: 'gateway', time: seen.at, dataFolder });
  const { ann, bob, cy, dee, send, press, look } = returnTo(room);
  expect((await ann.command('leaderboard')).text).toMatch(
    /🥇 Ann · \*\*1,500\*\* · won\n🥈 Bob · \*\*220\*\*\n.*2 players/su,
  );
  expect((await ann.command('leaderboard', { day: 'yesterday' })).text).toMatch(/🥇 Ann.*🥈 Bob/su);
  await checkStatistics(ann, bob, cy, dee);

  for (const [user, old] of [
    [ann, messages.solo],
    [ann, messages.openDaily],
    [bob, messages.retried],
    [bob, messages.dealtAgain],
    [cy, messages.table],
    [ann, messages.wonDaily],
    [ann, messages.wonSolo],
  ] as const) {
    const board = await look(user, old);
    await room.reviewed(board);
    // 0.1.0 had neither the coach's result nor a verdict on the play.
    const added = /\n\n\*That button.*\*|\nThe coach .*|\n\n.*Accuracy: .*(\nMove \d+: .*)?/g;
    expect(board.text.replace(added, '')).toBe(old.text);
  }
  expect((await ann.command('resume')).text).toBe(messages.solo.text);
  expect((await cy.command('resume')).text).toBe(messages.table.text);
  expect((await ann.command('daily', { variant: 'golf' })).text).toBe(messages.openDaily.text);

  expect((await press(ann, messages.table, 'draw')).text).toContain('It is Bob’s turn');
  const table = await press(bob, messages.table, 'draw');
  expect(table.text).toContain('**Cy** to play');
  await Object.assign(room.discord.user('Mod'), { managesMessages: true }).confirm(table);
  expect((await dee.command('stats')).text).toContain('Tables won **1** of **2**');
  expect((await press(ann, messages.wonDaily, 'share')).text).toContain('already shared');
  const retried = send(ann, messages.wonSolo, 'retry').created;
  await room.discord.until(() => retried.length > 0);
  expect(retried[0]!.text).toContain('Retry: not counted');

  const { created } = send(ann, messages.openDaily, 'resign');
  await room.discord.until(() => created.length > 0);
  expect((await ann.command('leaderboard', { variant: 'golf' })).text).not.toContain('Ann');
  await ann.press(created[0]!, 'yes');
  expect((await ann.command('leaderboard', { variant: 'golf' })).text).toContain('🥇 Ann · **80**');

  await room.setClock('2027-03-28T12:00:00Z', { ageTokens: false });
  expect((await press(ann, messages.solo, '8C')).score).toBe(-380);
  expect((await press(cy, messages.forget, 'yes')).text).toContain('has been erased');
  await room.restart();
  expect((await cy.command('stats')).text).toContain('not finished a game');
  await room.waitForNews(() => !table.text.includes('Cy'));
  expect((await look(ann, messages.table)).text).not.toContain('Cy');
  expect(readFileSync(join(dataFolder, 'bot.sqlite')).equals(bytes)).toBe(true);
});

test('an import cut off at any request loses nothing, counts nothing twice, and brings nobody back', async () => {
  const room = await openRoom({ time: seen.at, dataFolder: tempFolder() });
  const { ann, bob, cy, dee, press, look } = returnTo(room);
  const dataFolder = writeDatabase();
  let cuts = 0;
  for (let lines; !lines; cuts++) {
    let sent = 0;
    lines = await runImport(room, dataFolder, () => {
      if (sent++ > cuts) throw new Error('Killed');
    }).catch((error: Error) => void expect(error.message).toContain('nothing is lost'));
    // By now he is in, and his games are not.
    if (cuts === 2) await bob.press(await bob.command('forget-me'), 'yes');
  }
  expect(cuts).toBeGreaterThan(10);
  expect(await room.server.sql('SELECT 1 FROM discord_users WHERE user_id = ?', bob.id)).toEqual(
    [],
  );
  await checkStatistics(ann, cy, dee);
  expect((await bob.command('stats')).text).toContain('not finished a game');
  expect((await press(bob, messages.retried, 'draw')).text).toContain('no longer stored');
  const { text } = await look(ann, messages.table);
  expect([text.includes('**Cy** to play'), text.includes('Bob')]).toEqual([true, false]);
  expect(await runImport(room, dataFolder)).toEqual([]);
});

test('dailies dealt from another secret count for their players, and stay off an open day’s leaderboard', async () => {
  const room = await openRoom({
    time: seen.at,
    dataFolder: writeDatabase(),
    dailySecret: 'another',
  });
  const { ann, bob, look } = returnTo(room);
  await checkStatistics(ann, bob);
  await ann.confirm(await look(ann, messages.openDaily));
  for (const variant of ['tripeaks', 'golf']) {
    expect((await room.callApi('GET', `daily/${variant}/leaderboard`)).total).toBe(0);
  }
  expect((await ann.command('stats')).text).toContain('Won **3** of **4**');
  expect((await ann.command('leaderboard', { day: 'yesterday' })).text).toMatch(/Ann.*Bob/s);
  await bob.confirm(await bob.beginDaily());
  expect((await ann.command('leaderboard')).text).toMatch(/🥇 Bob · \*\*0\*\*.*1 player/su);
});

test('where someone has played a daily here already, the earlier attempt stands unless it is unfinished', async () => {
  const room = await openRoom({ time: seen.at });
  const { ann, look } = returnTo(room);
  await ann.confirm(await ann.beginDaily());
  await ann.confirm(await ann.beginDaily({ variant: 'golf' }));
  await runImport(room, writeDatabase());
  expect((await ann.command('leaderboard')).text).toMatch(
    /Ann · \*\*1,500.*Bob · \*\*220.*2 players/s,
  );
  await ann.confirm(await look(ann, messages.openDaily));
  expect((await ann.command('leaderboard', { variant: 'golf' })).text).toContain('Ann · **0**');
  expect((await ann.command('stats')).text).toContain('Won **3** of **4**');
});

test('long games and many results go in within the body limit, and a damaged board is named and left out', async () => {
  const moves = JSON.stringify(
    Array.from({ length: 1998 }, (_, index) => (index % 2 ? 'undo' : 'draw')),
  );
  const counting = (to: number) =>
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${to})`;
  const dataFolder = writeDatabase(
    'bot-v1.sql',
    `${counting(6)} INSERT INTO matches SELECT printf('long%08d', i), kind, 1998, channel_id, 0, updated_at, NULL, NULL,
       json_set(record, '$.moves', json('${moves}'), '$.version', iif(i = 6, 2, 1)), details FROM n, matches WHERE id = 'solo00000001';
     ${counting(300)} INSERT INTO results SELECT NULL, 'solo00000001', -i + 400, '400000000000000001', 'solo', 'golf', 100 + i,
       NULL, '0', 1, i > 290, i, i, 1, 1, 0, NULL, NULL FROM n`,
  );
  const room = await openRoom({ time: '2026-03-28T13:00:00Z' });
  const { ann, bob, discord } = room;
  [ann.id, bob.id] = ['400000000000000001', '400000000000000002'];
  expect((await runImport(room, dataFolder)).join('\n')).toContain('long00000006 cannot be read');
  expect((await ann.command('stats')).text).toMatch(
    /Won \*\*10\*\* of \*\*301\*\*.*Win streak \*\*10\*\*/s,
  );
  const press = (id: string, user = ann) => user.pressId(new FakeMessage(discord.channel), id);
  expect((await press('m1:long00000005:1998:draw')).text).toContain('Stock **15**');
  expect((await press('m1:table0000001:1:draw', bob)).text).toMatch(
    /\*\*Ann\*\* to play.*Stock \*\*21\*\*/s,
  );
  // This win ended just before the old bot stopped, so its share of par was still to be worked out.
  expect((await bob.command('stats')).text).toContain('Share of par **100%**');
});

test('a newer or a damaged database is named, and left untouched', async () => {
  const room = await openRoom();
  const [newer, damaged] = [writeDatabase('bot-v1.sql', 'PRAGMA user_version = 2'), tempFolder()];
  writeFileSync(join(damaged, 'bot.sqlite'), 'not a database, '.repeat(100));
  for (const [folder, advice] of [
    [newer, /written by a newer Longrun/],
    [damaged, /bot\.sqlite cannot be read.*backup/],
  ] as const) {
    const before = readFileSync(join(folder, 'bot.sqlite'));
    await expect(runImport(room, folder)).rejects.toThrow(advice);
    expect(readFileSync(join(folder, 'bot.sqlite')).equals(before)).toBe(true);
  }
});
