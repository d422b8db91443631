import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TEST_BOT_SECRET } from '@longrun/api/testing';
import { fromRecord, type Game, type TableMove } from '@longrun/engine';
import { createRest, registerCommand } from '@longrun/discord/rest';
import { expect, onTestFinished, vi } from 'vitest';
import { runBot, type BotOptions } from '../src/bot.ts';
import { importOldDatabase } from '../src/import/import.ts';
import type { Settings } from '../src/settings.ts';
import { FakeDiscord } from './fake/discord.ts';
import { TOKEN } from './fake/gateway.ts';
import { BOT_USER, type FakeMessage } from './fake/message.ts';
import type { FakeUser } from './fake/user.ts';
import { shareBackend, startBackend } from './shared-server.ts';

export { TEST_SECRET as SECRET } from '@longrun/api/testing';
export { test } from './shared-server.ts';

export const WAYS = ['gateway', 'worker'] as const;
export type Way = (typeof WAYS)[number];

export interface RoomOptions {
  /** By default the Worker, or what the variable TEST_WAY names. */
  readonly way?: Way;
  readonly time?: string;
  /** The address of the web app in the gateway bot's links. */
  readonly site?: string;
  /** Gives the room an API of its own, into which this folder's bot.sqlite is imported. */
  readonly dataFolder?: string;
  /** For an API of the room's own. */
  readonly dailySecret?: string;
  /** By default the gateway bot never defers, so that a slow machine changes nothing. */
  readonly deferAfterMs?: number;
  /** Where the gateway bot looks for the API, such as a proxy in front of it. */
  readonly route?: (serverUrl: string) => string;
}

/** The code that `/solitaire link` gave. */
export function readCode({ text }: FakeMessage): string {
  return /`(\w{4}-\w{4})`/.exec(text)![1]!;
}

export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'longrun-bot-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A fake Discord that, when the test ends, must have refused nothing and let no text ping anyone. */
export async function strictDiscord(): Promise<FakeDiscord> {
  const discord = await FakeDiscord.start();
  onTestFinished(async () => {
    await discord.close();
    expect(discord.refusals.map(({ message }) => message)).toEqual([]);
    expect(discord.messages.filter(({ mayPing }) => mayPing)).toEqual([]);
  });
  return discord;
}

/** The gateway bot in this process, once it is online. Gives the function that stops it. */
async function startGateway(
  settings: Settings,
  options: Pick<BotOptions, 'now' | 'warn' | 'deferAfterMs' | 'pending'>,
) {
  const stopping = new AbortController();
  const online = Promise.withResolvers<undefined>();
  const log = (line: string) => line.includes('is online') && online.resolve(undefined);
  const newsIntervals = { activeMs: 100, quietMs: 1000 };
  const running = runBot(settings, { ...options, log, newsIntervals, signal: stopping.signal });
  await Promise.race([running, online.promise]);
  return () => (stopping.abort(), running);
}

/** A Discord server with three people, and the real API behind it. Neither may log a fault. */
export async function openRoom(options: RoomOptions = {}) {
  const { way = process.env.TEST_WAY ?? 'worker', time = '2026-03-28T12:00:00Z' } = options;
  const backend = await (options.dataFolder
    ? startBackend(way, options.dailySecret)
    : shareBackend(way));
  if (options.dataFolder) onTestFinished(backend.close);
  const { server, switchboard } = backend;
  const discord = await strictDiscord();
  const settings = {
    token: TOKEN,
    apiUrl: discord.apiUrl,
    dataFolder: options.dataFolder ?? tempFolder(),
    site: options.site ?? server.url,
    server: { url: options.route?.(server.url) ?? server.url, secret: TEST_BOT_SECRET },
  };

  let offset = Date.parse(time) - Date.now();
  const now = (): number => Date.now() + offset;
  await server.setClock(now(), { alarms: false });

  const warnings: string[] = [];
  let linesRead = server.log.length;
  /** The faults that the bot and the API have logged since the last call. */
  function takeWarnings(): string[] {
    const lines = server.log.slice(linesRead);
    linesRead += lines.length;
    // workerd remarks, under NOSENTRY, on an alarm that is moved just as it comes due.
    const faults = lines.filter((line) => !/"level":"warn"|^NOSENTRY SQLite alarm/.test(line));
    return [...warnings.splice(0), ...faults];
  }

  async function start(): Promise<() => Promise<void>> {
    const { deferAfterMs = 600_000 } = options;
    if (way === 'gateway') {
      const pending = new Set<Promise<void>>();
      discord.waitForBot = () => Promise.all(pending);
      return startGateway(settings, { now, deferAfterMs, pending, warn: (l) => warnings.push(l) });
    }
    discord.waitForBot = server.waitUntilIdle;
    const { dataFolder, server: connection } = settings;
    await importOldDatabase({ dataFolder, connection, log: () => undefined });
    switchboard.fakes.push(discord);
    discord.endpoint = { url: `${server.url}/discord/interactions`, now };
    await registerCommand(createRest(settings), BOT_USER.id);
    return () => Promise.resolve();
  }

  /**
   * Sets the bot's clock and the API's, which run on, and ages Discord's tokens to match. Just
   * after a press on the gateway, keep the tokens young: its handler may still be checking the board.
   */
  async function setClock(to: number | string, { ageTokens = true } = {}): Promise<void> {
    await server.waitUntilIdle();
    const jump = new Date(to).getTime() - now();
    offset += jump;
    if (ageTokens) discord.clock.elapsedMs += Math.max(0, jump);
    await server.setClock(now());
  }

  let stop = await start();
  onTestFinished(async () => {
    await stop();
    await server.waitUntilIdle();
    // The next test has another Discord, which knows nothing of this one's channels.
    await server.sql('DELETE FROM discord_posts; DELETE FROM discord_daily_channels');
    expect(takeWarnings()).toEqual([]);
  });
  return {
    ...{ discord, server, now, takeWarnings },
    ann: discord.user('Ann'),
    bob: discord.user('Bob'),
    cy: discord.user('Cy'),
    setClock,
    /** Hurries the clock over countdowns and the gathering of changes, until the channel has heard. */
    async waitForNews(heard: () => boolean): Promise<void> {
      const hurry = () => setClock(now() + 1000, { ageTokens: false }).then(heard);
      await vi.waitUntil(hurry, { timeout: 30_000, interval: 50 });
    },
    /** Starts the gateway bot anew. The Worker keeps nothing between interactions anyway. */
    restart: async () => void (stop = await stop().then(start)),
    /** Waits until a fault is logged, and takes it. */
    nextWarning: () =>
      vi.waitUntil(() => takeWarnings().join('\n'), { timeout: 30_000, interval: 10 }),
    /** Calls a route under /v1 as the web page would. It must succeed. */
    async callApi(method: string, path: string, token?: string, body?: object) {
      await discord.untilCalm();
      const headers = { ...(token && { Authorization: `Bearer ${token}` }) };
      const response = await fetch(`${server.url}/v1/${path}`, {
        method,
        headers,
        body: JSON.stringify(body),
      });
      const text = await response.text();
      expect(response.ok, text).toBe(true);
      return JSON.parse(text || 'null');
    },
    /** Like `pressAll` on a game of one's own, but only the last move is a press, which is far cheaper. */
    async playAhead(
      user: FakeUser,
      board: FakeMessage,
      moves: readonly TableMove[],
    ): Promise<void> {
      await discord.untilCalm();
      const [, id, shown] = board.buttons[0]!.id.split(':');
      const headers = {
        Authorization: `Bot ${TEST_BOT_SECRET}`,
        'Longrun-Discord-User': user.id,
        'Longrun-Discord-Name': user.name,
        ...(board.place.guildId && { 'Longrun-Discord-Server': board.place.guildId }),
      };
      const earlier = moves.slice(0, -1);
      let version = Number(shown);
      // A daily, which is private, takes no move that was sent before its card could be seen.
      for (const batch of board.ephemeral ? earlier.map((move) => [move]) : [earlier]) {
        const body = JSON.stringify({ version, moves: batch });
        const response = await fetch(`${server.url}/v1/matches/${id}/moves`, {
          method: 'POST',
          headers,
          body,
        });
        expect(response.ok, await response.text()).toBe(true);
        version += batch.length;
      }
      await user.sendPress(board, `m1:${id}:${version}:${moves.at(-1)}`).answer;
    },
    /** The stored game behind a board, hidden cards and all. */
    async readGame(board: FakeMessage): Promise<Game> {
      const { game } = await server.storage('GAMES', board.buttons[0]!.id.split(':')[1]!);
      return fromRecord((game as { match: { play: { game: unknown } } }).match.play.game);
    },
    /** Waits for the edit that adds par to a finished game. */
    reviewed: (board: FakeMessage) => discord.until(() => !board.text.includes('Working out par')),
  };
}

export type Room = Awaited<ReturnType<typeof openRoom>>;
