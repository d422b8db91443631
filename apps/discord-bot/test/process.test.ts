import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '@longrun/api/local';
import { TEST_BOT_SECRET } from '@longrun/api/testing';
import { newGame, playAll, view } from '@longrun/engine';
import { drawBoard } from '@longrun/picture';
import { score } from '@longrun/scoring';
import { dailyDate, dailyDeal, dailyOptions, solve } from '@longrun/solver';
import { expect, onTestFinished } from 'vitest';
import { BotProcess } from './bot-process.ts';
import type { FakeDiscord } from './fake/discord.ts';
import { strictDiscord, tempFolder, test } from './room.ts';
import { shareBackend } from './shared-server.ts';
import { startBot } from './testing.ts';

function launch(discord: FakeDiscord, folder = tempFolder(), settings = {}, args: string[] = []) {
  const bot = new BotProcess(discord, folder, settings, args);
  onTestFinished(async () => void (await bot.stop('SIGKILL')));
  return bot;
}

async function pointAtSharedServer() {
  return { LONGRUN_URL: (await shareBackend()).server.url, BOT_SECRET: TEST_BOT_SECRET };
}

async function readLastWords(bot: BotProcess): Promise<string> {
  expect(await bot.exited).toBe(1);
  expect(bot.stderr).toMatch(/^[^\n]+\.\n$/);
  return bot.stderr;
}

test('with a token alone, one game lives through a kill and through npm start coming and going', async () => {
  const [discord, data] = [await strictDiscord(), tempFolder()];
  const first = launch(discord, data);
  await first.online;
  const ann = discord.user('Ann');
  const game = newGame({ variant: 'tripeaks', deal: 1 });
  const { moves } = solve(game);
  const scoreAfter = (count: number) => score(playAll(game, moves.slice(0, count))).total;
  const board = await ann.command('play', { deal: '1' });
  await ann.pressAll(board, moves.slice(0, 2));
  // The third move is stored, but its answer never arrives.
  discord.faults.push({ status: 429, retryAfterMs: 60_000 });
  ann.sendPress(board, board.buttonId(moves[2]!));
  await discord.until(() => discord.faults.length === 0);
  await first.stop('SIGKILL');

  const site = await startServer({ port: 0, data, log: () => undefined });
  onTestFinished(() => site.close());
  expect((await fetch(`${site.url}/discord/interactions`, { method: 'POST' })).status).toBe(404);
  const second = launch(discord, data);
  await second.online;
  const resumed = await ann.command('resume');
  expect([resumed.score, board.score]).toEqual([scoreAfter(3), scoreAfter(2)]);
  await site.close();
  await ann.pressAll(resumed, moves.slice(3, 5));
  expect(resumed.score).toBe(scoreAfter(5));

  const again = await startServer({ port: 0, data, log: () => undefined });
  onTestFinished(() => again.close());
  await ann.pressAll(resumed, moves.slice(5, 7));
  expect(resumed.score).toBe(scoreAfter(7));
  expect(await second.stop()).toBe(0);
  expect((await fetch(`${again.url}/health`)).status).toBe(200);
  expect(first.stderr + second.stderr).toBe('');
}, 180_000);

test('it takes every shard, prints its invite link, and on SIGTERM finishes its answers first', async () => {
  const discord = await strictDiscord();
  discord.gateway.shards = 2;
  const bot = launch(discord, tempFolder(), await pointAtSharedServer());
  await bot.online;
  const invite = new URL(/https:\S+/.exec(bot.stdout)![0]).searchParams;
  expect([invite.get('permissions'), invite.get('scope')]).toEqual([
    '52224',
    'bot applications.commands',
  ]);
  const ann = discord.user('Ann');
  await ann.command('rules');
  const board = await ann.command('play', { deal: '1' }, discord.newChannel(discord.guilds[1]));
  discord.faults.push({ status: 429, retryAfterMs: 300 });
  const press = ann.press(board, 'draw');
  await discord.until(() => discord.faults.length === 0);
  expect(await bot.stop()).toBe(0);
  expect((await press).alt).toContain('Stock 22.');
  await discord.until(() => discord.gateway.closeCodes.length === 2);
  expect(discord.gateway.closeCodes).toEqual([1000, 1000]);
  expect(bot.stderr).toBe('');
});

test('a fault in its set-up ends it with one sentence that says what to do', async () => {
  const discord = await strictDiscord();
  const file = join(tempFolder(), 'file');
  writeFileSync(file, '');
  const wrong = { ...(await pointAtSharedServer()), DISCORD_TOKEN: 'wrong' };
  const cases = [
    [{ DISCORD_TOKEN: undefined }, [], /DISCORD_TOKEN is not set: set it to/],
    [wrong, [], /rejected the token: press Reset Token/],
    [wrong, ['register'], /rejected the token: press Reset Token/],
    [{ LONGRUN_DATA: file }, [], /set LONGRUN_DATA to another folder/],
    [{}, ['regster'], /no task “regster”: use “register”/],
  ] as const;
  await Promise.all(
    cases.map(async ([settings, args, sentence]) => {
      const bot = launch(discord, tempFolder(), settings, [...args]);
      expect(await readLastWords(bot)).toMatch(sentence);
    }),
  );
  expect(discord.refusals.splice(0).map(({ status }) => status)).toEqual([401, 401]);
});

test('“register” sets the command up without the gateway, and keeps commands of other types', async () => {
  const discord = await strictDiscord();
  discord.application.commands = [
    { type: 1, name: 'old', description: 'An earlier slash command' },
    { type: 2, name: 'High five', description: '' },
    { type: 4, name: 'launch', description: 'An Activity’s entry point' },
  ];
  const bot = launch(discord, tempFolder(), {}, ['register']);
  expect(await bot.exited).toBe(0);
  const names = discord.application.commands.map(({ name }) => name);
  expect(names).toEqual(['solitaire', 'High five', 'launch']);
  expect(bot.stdout).toMatch(/oauth2\/authorize[^]*\/discord\/interactions/);
  expect(discord.gateway.identifies).toBe(0);
});

test('the testing entry plays the daily of the secret kept in a data folder', async () => {
  const [dataFolder, secret, variant] = [tempFolder(), 'kept since 0.1.0', 'tripeaks'] as const;
  writeFileSync(join(dataFolder, 'daily-secret'), `${secret}\n`);
  const bot = await startBot({ dataFolder });
  onTestFinished(() => bot.stop());
  const before = dailyDate(Date.now());
  const { bytes } = (await bot.user('Ann').beginDaily()).contents.files[0]!;
  // Either date, in case midnight falls within the test.
  const dates = new Set([before, dailyDate(Date.now())]);
  const deals = await Promise.all([...dates].map((date) => dailyDeal(secret, variant, date)));
  const pictures = deals.map((deal) =>
    drawBoard({ view: view(newGame({ variant, deal, ...dailyOptions(variant) })), score: 0 }),
  );
  expect(pictures.some((picture) => bytes.equals(picture))).toBe(true);
});
