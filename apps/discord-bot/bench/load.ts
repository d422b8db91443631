// Press-to-answer time through both ways in, with the real API and the fake Discord on loopback.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { startTestServer, TEST_BOT_SECRET } from '@longrun/api/testing';
import { createRest, registerCommand } from '@longrun/discord/rest';
import { VARIANTS } from '@longrun/engine';
import { BotProcess } from '../test/bot-process.ts';
import { FakeDiscord } from '../test/fake/discord.ts';
import { PUBLIC_KEY } from '../test/fake/endpoint.ts';
import type { Exchange } from '../test/fake/exchange.ts';
import { TOKEN } from '../test/fake/gateway.ts';
import { BOT_USER, type FakeMessage } from '../test/fake/message.ts';
import type { FakeUser } from '../test/fake/user.ts';
import { percentile, printTable } from './report.ts';

const LIVE_GAMES = Number(process.env.BENCH_GAMES ?? 200);
const PRESSES = 2 * LIVE_GAMES;
const PER_SECOND = 20;
const FIRST_RESPONSE_MS = 3000;

const PROBE = { NODE_OPTIONS: `--expose-gc --import=${import.meta.resolve('./probe.ts')}` };
const PLAYED = VARIANTS.slice(0, 4).map(({ id }) => id);

interface Player {
  readonly user: FakeUser;
  readonly board: FakeMessage;
}

/** Until the whole answer has arrived, picture and all. */
async function time(exchange: Exchange): Promise<number> {
  await exchange.answer;
  return performance.now() - exchange.sentAt;
}

/** Plays a card that fits, or else draws one. */
async function move({ user, board }: Player) {
  const before = board.alt;
  const exchange = user.sendPress(
    board,
    board.buttons.find(({ action }) => action !== 'until')!.id,
  );
  const whole = await time(exchange);
  return { first: exchange.respondedAfterMs!, whole, moved: board.alt !== before };
}

/** On a fixed schedule, however slowly the answers come. */
async function sendSteadily<Sample>(count: number, send: (index: number) => Promise<Sample>) {
  const start = performance.now();
  const samples: Promise<Sample>[] = [];
  for (let index = 0; index < count; index++) {
    await setTimeout(Math.max(0, start + (1000 * index) / PER_SECOND - performance.now()));
    samples.push(send(index));
  }
  return Promise.all(samples);
}

/** Megabytes resident, and those still held after a collection. */
async function readMemory({ child }: BotProcess): Promise<string> {
  child.kill('SIGUSR2');
  const { resident, held } = JSON.parse(String(await once(child.stdout!, 'data')));
  return `${resident.toFixed(0)} (${held.toFixed(0)})`;
}

async function measure(way: string, discord: FakeDiscord, bot?: BotProcess): Promise<void> {
  const idle = bot && (await readMemory(bot));
  const players: Player[] = [];
  const starts: number[] = [];
  for (let index = 0; index < LIVE_GAMES; index++) {
    const user = discord.user(`Player ${index}`);
    const options = { variant: PLAYED[index % PLAYED.length]!, deal: String(index + 1) };
    const exchange = user.sendCommand('play', options);
    starts.push(await time(exchange));
    players.push({ user, board: await exchange.answer });
  }
  const bare = await sendSteadily(50, () => time(players[0]!.user.sendCommand('rules')));
  const steady = await sendSteadily(PRESSES, (n) => move(players[n % LIVE_GAMES]!));
  assert.ok(steady.every(({ moved }) => moved));
  const presses = steady.map(({ whole }) => whole);
  tables.steady.push({
    way,
    'first game after a start, ms': starts[0]!.toFixed(0),
    '`rules`, median ms': percentile(bare, 0.5).toFixed(1),
    'press, median ms': percentile(presses, 0.5).toFixed(1),
    '99th percentile, ms': percentile(presses, 0.99).toFixed(0),
  });
  const playing = bot && (await readMemory(bot));
  const flood = await Promise.all(players.map(move));
  tables.flood.push({
    way,
    'presses at once': LIVE_GAMES,
    'slowest first response, ms': Math.max(...flood.map(({ first }) => first)).toFixed(0),
    'last board, ms': Math.max(...flood.map(({ whole }) => whole)).toFixed(0),
    'too late': flood.filter(({ first }) => first > FIRST_RESPONSE_MS).length,
    'no board': flood.filter(({ moved }) => !moved).length,
  });
  if (!bot) return;
  tables.memory.push({
    'at start, MB': idle!,
    'after the presses': playing!,
    'after the flood': await readMemory(bot),
  });
}

type Table = Record<string, string | number>[];
const tables = { steady: [] as Table, flood: [] as Table, memory: [] as Table };

for (const way of ['Worker', 'gateway']) {
  const folder = mkdtempSync(join(tmpdir(), 'longrun-bench-'));
  const discord = await FakeDiscord.start();
  const { apiUrl } = discord;
  const server = await startTestServer({ discord: { publicKey: PUBLIC_KEY, apiUrl } });
  const settings = { ...PROBE, LONGRUN_URL: server.url, BOT_SECRET: TEST_BOT_SECRET };
  const bot = way === 'gateway' ? new BotProcess(discord, folder, settings) : undefined;
  try {
    if (bot) await bot.online;
    else {
      discord.endpoint = { url: `${server.url}/discord/interactions`, now: Date.now };
      await registerCommand(createRest({ apiUrl, token: TOKEN }), BOT_USER.id);
    }
    await measure(way, discord, bot);
  } finally {
    await bot?.stop();
    await Promise.all([server.close(), discord.close()]);
    rmSync(folder, { recursive: true });
  }
}
Object.values(tables).forEach(printTable);
