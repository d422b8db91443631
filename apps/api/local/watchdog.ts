// A workerd that outlived this process would go on serving a data folder that is no longer locked.
import { spawn, type ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { basename } from 'node:path';

// The system closes the shell's input when this process ends, however it ends, and `read` returns.
const KILL_AT_END_OF_INPUT = `trap '' HUP INT TERM; read line; kill -9 "$1"`;
const NO_SHELL = '/bin/sh could not be started, so if this process is killed, end workerd by hand.';

function watch(workerd: ChildProcess): void {
  const watchdog = spawn('/bin/sh', ['-c', KILL_AT_END_OF_INPUT, 'watchdog', `${workerd.pid}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watchdog.on('error', () => console.error(NO_SHELL));
  watchdog.unref();
  (watchdog.stdin as Socket).unref();
  // The id may be given to another process once workerd has ended.
  workerd.once('exit', () => watchdog.kill('SIGKILL'));
}

/** From now on, each workerd that Miniflare starts or restarts ends when this process does. */
export function tieWorkerdToProcess(): void {
  // Windows ends a Node process's children by itself.
  if (process.platform === 'win32') return;
  subscribe('child_process', (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once('spawn', () => {
      if (basename(child.spawnfile).startsWith('workerd')) watch(child);
    });
  });
}
