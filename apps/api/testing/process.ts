// `npm start` as a process of its own, for tests and benchmarks that stop or kill it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '../local/bundle.ts';

export interface ServerProcess {
  readonly url: string;
  /** Of the server, and of the process group that has its workerd too. */
  readonly pid: number;
  /** Signals the server and its workerd, as a terminal does, and gives the exit code. */
  stop(signal: NodeJS.Signals): Promise<number | null>;
  /** Kills the Node process alone, as `kill -9` does. */
  killNode(): Promise<void>;
  /** Closes the channel to it, as happens when the script behind `npm start` is killed. */
  abandon(): Promise<number | null>;
}

/** All that it writes goes under `folder`. If it ends without serving, this throws its output. */
export async function spawnServer(
  folder: string,
  settings: Record<string, string> = {},
): Promise<ServerProcess> {
  const site = join(folder, 'site');
  await mkdir(site, { recursive: true });
  const env = {
    ...process.env,
    BOT_SECRET: '',
    DAILY_SECRET: '',
    DISCORD_PUBLIC_KEY: '',
    DISCORD_TOKEN: '',
    HOST: '',
    LONGRUN_DATA: join(folder, 'data'),
    LONGRUN_RATE_LIMIT: '',
    LONGRUN_SITE: site,
    MINIFLARE_WORKERD_V8_FLAGS: undefined,
    PORT: '0',
    // A killed server cannot remove its own temporary files.
    TMPDIR: folder,
    ...settings,
  };
  const child = spawn(process.execPath, [packagePath('local/start.ts')], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  const exited = once(child, 'exit') as Promise<[number | null]>;
  const closed = once(child, 'close') as Promise<[number | null]>;

  function signalGroup(signal: NodeJS.Signals): void {
    if (child.pid && child.exitCode === null && !child.signalCode) process.kill(-child.pid, signal);
  }
  const killGroup = (): void => signalGroup('SIGKILL');
  process.once('exit', killGroup);
  void exited.then(() => process.off('exit', killGroup));

  const url = await new Promise<string>((resolve, reject) => {
    let output = '';
    child.stderr?.on('data', (text) => (output += text));
    child.stdout?.on('data', (text) => {
      const address = /is at (\S+)\n/.exec((output += text))?.[1];
      if (address) resolve(address);
    });
    void closed.then(([code]) => reject(new Error(`Exit code ${code}: ${output}`)));
  });
  return {
    url,
    pid: child.pid ?? 0,
    async stop(signal) {
      signalGroup(signal);
      return (await exited)[0];
    },
    async killNode() {
      child.kill('SIGKILL');
      await exited;
    },
    async abandon() {
      child.disconnect();
      return (await exited)[0];
    },
  };
}
