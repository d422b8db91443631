import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TEST_BOT_SECRET } from '@longrun/api/testing';
import { BotProcess } from './bot-process.ts';
import { FakeDiscord } from './fake/discord.ts';
import type { FakeUser } from './fake/user.ts';

export type { FakeMessage } from './fake/message.ts';
export { PUBLIC_KEY } from './fake/endpoint.ts';
export { TOKEN } from './fake/gateway.ts';
export { FakeDiscord, type FakeUser };

export interface RunningBot {
  /** A new person in the bot's channel. */
  user(name: string): FakeUser;
  /** Ends the bot and the fake. Throws if the fake refused anything or the bot logged a fault. */
  stop(): Promise<void>;
}

interface BotSettings {
  /** A test server to play through. Without one, the bot serves its data folder itself. */
  readonly serverUrl?: string;
  readonly dailySecret?: string;
  readonly dataFolder?: string;
}

/** Starts a fake Discord on loopback and the built bot against it, for other packages' tests. */
export async function startBot(settings: BotSettings = {}): Promise<RunningBot> {
  const discord = await FakeDiscord.start();
  const folder = settings.dataFolder ?? mkdtempSync(join(tmpdir(), 'longrun-bot-'));
  const bot = new BotProcess(discord, folder, {
    DAILY_SECRET: settings.dailySecret,
    LONGRUN_RATE_LIMIT: 'off',
    ...(settings.serverUrl && { LONGRUN_URL: settings.serverUrl, BOT_SECRET: TEST_BOT_SECRET }),
  });
  const stop = async (): Promise<void> => {
    await bot.stop();
    await discord.close();
    if (!settings.dataFolder) rmSync(folder, { recursive: true });
    const faults = [bot.stderr, ...discord.refusals.map(({ message }) => message)]
      .join('\n')
      .trim();
    if (faults) throw new Error(faults);
  };
  await bot.online.catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  return { user: (name) => discord.user(name), stop };
}
