import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
export const WINDOWS = process.platform === 'win32';

/** Runs a command in the checkout, and tells whether it succeeded. */
export function run(command, args, stdio = 'inherit') {
  // On Windows npm and npx are batch files, which only a shell can start.
  const shell = WINDOWS && /^np[mx]$/.test(command);
  const words = shell ? args.map((word) => `"${word}"`) : args;
  return spawnSync(command, words, { cwd: ROOT, stdio, shell }).status === 0;
}
