// An owner's machine: a home folder of its own, and no setting but those that a test gives it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export interface Outcome {
  readonly code: number | null;
  readonly output: string;
}

export function makeHome(): string {
  const home = mkdtempSync(join(tmpdir(), 'longrun-owner-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  mkdirSync(join(home, 'site'));
  return home;
}

export async function runNode(
  home: string,
  args: string[],
  settings: Record<string, string> = {},
): Promise<Outcome> {
  const { PATH, SystemRoot, NODE_COMPILE_CACHE } = process.env;
  const env = {
    ...{ PATH, SystemRoot, NODE_COMPILE_CACHE },
    ...{ HOME: home, USERPROFILE: home, XDG_CONFIG_HOME: home, WRANGLER_CACHE_DIR: home },
    LONGRUN_SITE: join(home, 'site'),
    NO_COLOR: '1',
    ...settings,
  };
  const child = spawn(process.execPath, args, {
    cwd: ROOT,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const [code] = await once(child, 'close');
  return { code, output };
}
