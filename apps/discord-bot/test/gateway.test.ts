import { TEST_BOT_SECRET } from '@longrun/api/testing';
import { expect } from 'vitest';
import { runBot } from '../src/bot.ts';
import type { RemoteServer } from '../src/settings.ts';
import type { FakeDiscord } from './fake/discord.ts';
import { TOKEN } from './fake/gateway.ts';
import { startProxy } from './proxy.ts';
import { openRoom, strictDiscord, tempFolder, test } from './room.ts';
import { shareBackend } from './shared-server.ts';

async function run(discord: FakeDiscord, log = () => {}, changes: Partial<RemoteServer> = {}) {
  const server = { url: (await shareBackend()).server.url, secret: TEST_BOT_SECRET, ...changes };
  return runBot(
    { token: TOKEN, apiUrl: discord.apiUrl, dataFolder: tempFolder(), server, site: server.url },
    { now: Date.now, log, warn: expect.unreachable, signal: new AbortController().signal },
  );
}

async function openRoomBehindProxy(deferAfterMs?: number) {
  const { line, route } = await startProxy();
  return { line, ...(await openRoom({ way: 'gateway', route, deferAfterMs })) };
}

test.for([
  [4004, 'Reset Token'],
  [4010, 'number of shards'],
  [4011, 'number of shards'],
  [4012, 'update Longrun'],
  [4013, 'update Longrun'],
  [4014, 'update Longrun'],
] as const)(
  'close code %i ends the bot with advice, at the start or later, and no second identify',
  async ([code, advice]) => {
    const discord = await strictDiscord();
    await expect(run(discord, () => discord.gateway.disconnect(code))).rejects.toThrow(advice);
    discord.gateway.rejectWith = code;
    await expect(run(discord)).rejects.toThrow(advice);
    expect(discord.gateway.identifies).toBe(2);
  },
);

test('with the day’s identifies used up, the bot says when they return and does not connect', async () => {
  const discord = await strictDiscord();
  discord.gateway.identifies = 1000;
  await expect(run(discord)).rejects.toThrow(/Could not connect.*resets at/);
  expect(discord.gateway.identifies).toBe(1000);
});

test('a wrong secret or address is named before the bot spends an identify', async () => {
  const discord = await strictDiscord();
  const { line, route } = await startProxy();
  line.state = 'down';
  const start = (changes: Partial<RemoteServer>) => run(discord, undefined, changes);
  await expect(start({ secret: 'wrong' })).rejects.toThrow('rejected BOT_SECRET');
  await expect(start({ url: route('') })).rejects.toThrow(/cannot be reached \(.+\): check/);
  await expect(start({ url: discord.apiUrl })).rejects.toThrow('did not answer as Longrun');
  expect(discord.refusals.splice(0)).toHaveLength(1);
  expect(discord.gateway.identifies).toBe(0);
});

test('play goes on after the gateway drops, with no new identify', async () => {
  const { ann, discord } = await openRoom({ way: 'gateway' });
  const board = await ann.command('play', { deal: '1' });
  discord.gateway.disconnect(4000);
  await discord.until(() => discord.gateway.closeCodes.length > 0 && discord.gateway.connected);
  await ann.press(board, 'draw');
  expect(board.alt).toContain('Stock 22.');
  expect(discord.gateway.identifies).toBe(1);
});

test('behind a slow API everything is deferred, and what is private stays private', async () => {
  const { ann, bob, cy, discord, line } = await openRoomBehindProxy(0);
  const board = await ann.command('play', { deal: '1' });
  await bob.beginDaily();
  const held = Promise.withResolvers<null>();
  line.until = held.promise;
  const exchanges = [
    ann.sendPress(board, board.buttonId('draw')),
    cy.sendCommand('daily'),
    // Only the API knows that the game to resume is a daily, so this one is deferred in public.
    bob.sendCommand('resume'),
  ];
  await discord.until(() => exchanges.every(({ deferred }) => deferred));
  held.resolve(null);
  const [, daily, resumed] = await Promise.all(exchanges.map(({ answer }) => answer));
  expect(board.alt).toContain('Stock 22.');
  expect([daily!.ephemeral, resumed!.ephemeral]).toEqual([true, true]);
  expect(resumed!.text).toContain('Daily');
  expect(discord.messages.filter(({ ephemeral, deleted }) => !ephemeral && !deleted)).toEqual([
    board,
  ]);
});

test.for(['down', 'deaf'] as const)(
  'with the line to the API %s the player gets a calm note, and then the move is made once',
  async (state) => {
    const { ann, line, nextWarning } = await openRoomBehindProxy();
    const board = await ann.command('play', { deal: '1' });
    line.state = state;
    const note = await ann.press(board, 'draw');
    expect([note.ephemeral, note.text]).toEqual([true, expect.stringMatching(/try again/i)]);
    expect(await nextWarning()).not.toContain(TEST_BOT_SECRET);
    expect(board.alt).toContain('Stock 23.');
    line.state = 'up';
    await ann.press(board, 'draw');
    expect(board.alt).toContain('Stock 22.');
    expect((await ann.command('resume')).alt).toContain('Stock 22.');
  },
);
