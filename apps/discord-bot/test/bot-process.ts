import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { FakeDiscord } from './fake/discord.ts';
import { TOKEN } from './fake/gateway.ts';

const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));

/** The built bot, started as `npm run bot` starts it, and always pointed at a fake Discord. */
export class BotProcess {
  readonly child: ChildProcess;
  /** Its exit code, or null when a signal ended it. */
  readonly exited: Promise<number | null>;
  /** Settles once it has printed its invite link. */
  readonly online: Promise<void>;
  stdout = '';
  stderr = '';

  constructor(
    discord: FakeDiscord,
    dataFolder: string,
    settings: Record<string, string | undefined> = {},
    args: string[] = [],
  ) {
    const env = {
      DISCORD_TOKEN: TOKEN,
      LONGRUN_DATA: dataFolder,
      // A killed server cannot remove its own temporary files.
      TMPDIR: dataFolder,
      ...settings,
      DISCORD_API_URL: discord.apiUrl,
    };
    this.child = spawn(process.execPath, [MAIN, ...args], {
      env,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.exited = once(this.child, 'close').then(([code]) => code as number | null);
    this.child.stderr!.on('data', (chunk) => (this.stderr += chunk));
    this.online = new Promise((resolve, reject) => {
      this.child.stdout!.on('data', (chunk) => {
        this.stdout += chunk;
        if (this.stdout.includes('/oauth2/authorize')) resolve();
      });
      void this.exited.then(() => reject(new Error(`The bot ended: ${this.stderr}`)));
    });
    this.online.catch(() => undefined);
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.child.kill(signal);
    return this.exited;
  }
}
