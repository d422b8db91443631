// Runs on Node 20 with nothing installed, and installs nothing outside the checkout.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));

const NODE_MAJOR = 24;
const WINDOWS = process.platform === 'win32';
const NODE_FILE = WINDOWS ? 'node.exe' : 'node';
const CONDA_PREFIX = join(ROOT, '.toolchain', 'node');
const NPM_PREFIX = join(ROOT, '.toolchain', 'npm-node');
const CONDA_NODE = join(CONDA_PREFIX, WINDOWS ? '' : 'bin', NODE_FILE);
const NPM_NODE = join(NPM_PREFIX, 'node_modules', 'node', 'bin', NODE_FILE);

const QUIET = {
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  DO_NOT_TRACK: '1',
  TURBO_TELEMETRY_DISABLED: '1',
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_SEND_METRICS: 'false',
  npm_config_loglevel: 'error',
  npm_config_update_notifier: 'false',
};

/** Runs a command in the checkout, and tells whether it succeeded. */
export function run(command, args, stdio = 'inherit') {
  // On Windows npm and npx are batch files, which only a shell can start.
  const shell = WINDOWS && /^np[mx]$/.test(command);
  const words = shell ? args.map((word) => `"${word}"`) : args;
  return spawnSync(command, words, { cwd: ROOT, stdio, shell }).status === 0;
}

export function pnpm(...args) {
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  return run('npx', ['--yes', '--prefer-offline', packageManager, ...args]);
}

function installNode() {
  console.log(`The tools need Node ${NODE_MAJOR}; putting a copy in .toolchain.`);
  const conda = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
  if (run('micromamba', ['create', ...conda, '--prefix', CONDA_PREFIX, `nodejs=${NODE_MAJOR}`])) {
    return CONDA_NODE;
  }
  rmSync(CONDA_PREFIX, { recursive: true, force: true });
  // A third party's repackaging, so it is the last resort.
  run('npm', ['install', '--no-save', '--prefix', NPM_PREFIX, `node@${NODE_MAJOR}`]);
  if (existsSync(NPM_NODE)) return NPM_NODE;
  throw new Error(`Node ${NODE_MAJOR} could not be fetched. Install it, then try again.`);
}

function findNode() {
  if (Number.parseInt(process.versions.node, 10) >= NODE_MAJOR) return process.execPath;
  return [CONDA_NODE, NPM_NODE].find((node) => run(node, ['--version'], 'ignore')) ?? installNode();
}

/** Puts a new enough Node on the path of every later command, and returns its file. */
export function useToolchain() {
  Object.assign(process.env, QUIET);
  const node = findNode();
  // ESLint, TypeScript and Vitest each start dozens of times.
  process.env.NODE_COMPILE_CACHE ??= join(ROOT, 'node_modules', '.cache', 'node');
  process.env.PATH = `${dirname(node)}${delimiter}${process.env.PATH}`;
  return node;
}
