// Runs on Node 20 with nothing installed, and installs nothing outside the checkout.
import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { ROOT, run } from './command.js';
import { findOrInstallNode } from './node.js';

const QUIET = {
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  DO_NOT_TRACK: '1',
  TURBO_TELEMETRY_DISABLED: '1',
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_SEND_METRICS: 'false',
  npm_config_loglevel: 'error',
  npm_config_update_notifier: 'false',
};

export function pnpm(...args) {
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  return run('npx', ['--yes', '--prefer-offline', packageManager, ...args]);
}

/** Puts a new enough Node on the path of every later command, and returns its file. */
export async function useToolchain() {
  Object.assign(process.env, QUIET);
  const node = await findOrInstallNode();
  // ESLint, TypeScript and Vitest each start dozens of times.
  process.env.NODE_COMPILE_CACHE ??= join(ROOT, 'node_modules', '.cache', 'node');
  process.env.PATH = `${dirname(node)}${delimiter}${process.env.PATH}`;
  return node;
}
