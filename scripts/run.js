// The one way in for the root scripts: set up the tools, install the workspace, do the task.
import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { findOrInstallBrowser, installEngines, OTHER_ENGINES } from './browser.js';
import { ROOT, run } from './command.js';
import { pnpm, useToolchain } from './toolchain.js';
import { clearReports, formatTotals } from './totals.js';

const LIBRARY = ['engine', 'scoring', 'solver'];
const BENCHMARKS = ['solver', 'api', 'discord-bot', 'web'];

// npm keeps the flag of `npm run deploy --dry-run` for itself, and leaves only a variable. These two
// would also change what npm does in the set-up, so they are put aside until it is over.
const keptByNpm = {};
for (const name of ['npm_config_dry_run', 'npm_config_call']) {
  if (process.env[name]) keptByNpm[name] = process.env[name];
  Reflect.deleteProperty(process.env, name);
}

function turbo(...args) {
  return pnpm('exec', 'turbo', 'run', ...args);
}

function build(...names) {
  const filters = names.map((name) => `--filter=@longrun/${name}`);
  if (!turbo('build', '--output-logs=errors-only', ...filters)) {
    throw new Error('The build failed; see above.');
  }
}

function runScript(name, script, args) {
  process.exitCode = pnpm(`--filter=@longrun/${name}`, 'run', script, ...args) ? 0 : 1;
}

/** Runs until the program ends, and passes on the signals that ask it to. */
function serve(node, program, args = []) {
  // The channel carries nothing. By its closing, the program learns that this script was killed.
  const stdio = ['inherit', 'inherit', 'inherit', 'ipc'];
  const child = spawn(node, [program, ...args], { cwd: ROOT, stdio });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  // npm passes a signal to its shell, and some shells end without passing it on.
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    child.kill('SIGTERM');
  }, 250);
  child.on('exit', (code) => process.exit(code ?? 1));
}

function deployWith(node, program, args) {
  build('web', 'api');
  Object.assign(process.env, keptByNpm);
  process.exitCode = run(node, [program, ...args]) ? 0 : 1;
}

const TASKS = {
  start(node) {
    build('web', 'api');
    serve(node, 'apps/api/local/start.ts');
  },
  bot(node, args) {
    build('api', 'discord-bot');
    const words = process.env.npm_config_register ? ['register', ...args] : args;
    serve(node, 'apps/discord-bot/dist/main.js', words);
  },
  test() {
    process.env.CHROME_PATH = findOrInstallBrowser();
    // The packages promise to run on an older Node than the tools need, so test on the machine's.
    process.env.LONGRUN_USER_NODE = process.execPath;
    clearReports('tests');
    // A package that tsc builds is checked by its build, so only the others have a `typecheck`.
    const checks = ['format:check', 'lint:root', 'lint', 'typecheck', 'test'];
    // One more than a small machine's cores, since many tests wait for a timer or a socket.
    const passed = turbo(...checks, '--continue=dependencies-successful', '--concurrency=3');
    console.log(formatTotals('tests'));
    process.exitCode = passed ? 0 : 1;
  },
  'test:browsers'(_node, chosen) {
    const engines = Object.keys(OTHER_ENGINES);
    if (!chosen.every((name) => engines.includes(name))) {
      throw new Error(`Name an engine, or none for all: ${engines.join(', ')}.`);
    }
    clearReports('browsers');
    installEngines(chosen.length > 0 ? chosen : engines);
    build('web', 'api');
    runScript('release-tests', 'test:browsers', chosen);
    console.log(formatTotals('browsers'));
  },
  deploy: (node, args) => deployWith(node, 'apps/api/deploy/deploy.ts', args),
  'go-live': (node, args) => deployWith(node, 'apps/api/deploy/go-live.ts', args),
  pack() {
    build('solver');
    const folder = join(ROOT, 'dist');
    rmSync(folder, { recursive: true, force: true });
    const filters = LIBRARY.map((name) => `--filter=@longrun/${name}`);
    if (!pnpm(...filters, 'pack', '--pack-destination', folder)) process.exitCode = 1;
  },
  bench(_node, [name, ...args]) {
    if (!BENCHMARKS.includes(name)) throw new Error(`Name a benchmark: ${BENCHMARKS.join(', ')}.`);
    if (name === 'web') process.env.CHROME_PATH = findOrInstallBrowser();
    build(name);
    runScript(name, 'bench', args);
  },
  pnpm(_node, args) {
    process.exitCode = pnpm(...args) ? 0 : 1;
  },
};

const [task, ...args] = process.argv.slice(2);
try {
  if (!Object.hasOwn(TASKS, task))
    throw new Error(`Name a task: ${Object.keys(TASKS).join(', ')}.`);
  const node = await useToolchain();
  if (!pnpm('install', '--frozen-lockfile', '--reporter=append-only')) {
    throw new Error('The dependencies could not be installed; see above.');
  }
  TASKS[task](node, args);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
