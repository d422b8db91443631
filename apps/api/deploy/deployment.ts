// The steps that `npm run deploy` and `npm run go-live` share.
import { mkdtempDisposableSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { experimental_readRawConfig, type Unstable_RawConfig as Config } from 'wrangler';
import { packagePath } from '../local/bundle.ts';
import { assembleSite, findWebApp } from '../local/site.ts';
import { makeConfigs } from './configs.ts';
import { divideFlags, findValue, isOn, parseFlags, restoreNpmFlags } from './flags.ts';
import { runWrangler } from './wrangler.ts';

export interface Deployment {
  readonly isDryRun: boolean;
  readonly wantsHelp: boolean;
  /** Wrangler's arguments for deploying each Worker, and for any other command on the main one. */
  readonly args: Readonly<Record<'main' | 'solver' | 'everyCommand', readonly string[]>>;
}

function readConfig(file: string): Config {
  return experimental_readRawConfig({ config: file }).rawConfig;
}

/** Beside the original, since a configuration's paths are relative to it. Gives Wrangler's flag. */
function writeCopy(folder: string, name: string, config: Config): string[] {
  const file = join(folder, `wrangler.${name}.generated.json`);
  writeFileSync(file, JSON.stringify(config, null, 2));
  process.once('exit', () => rmSync(file, { force: true }));
  return ['--config', file];
}

/** Reads the command line and the configuration. It changes nothing on Cloudflare. */
export function planDeployment(): Deployment {
  const flags = parseFlags(restoreNpmFlags(process.argv.slice(2), process.env));
  const file = resolve(packagePath(''), findValue(flags, 'config') ?? 'wrangler.json');
  const own = readConfig(file);
  const env = findValue(flags, 'env') ?? process.env.CLOUDFLARE_ENV;
  const target = { env, name: findValue(flags, 'name') };
  const configs = makeConfigs(own, readConfig(packagePath('wrangler.solver.json')), target);
  if (env && !own.env) {
    console.warn(
      `“${env}” shares the database of ${own.name}. To give it one of its own, add ` +
        `"env": { "${env}": {} } to ${file}.`,
    );
  }
  const main = writeCopy(dirname(file), 'main', configs.main);
  const solver = writeCopy(dirname(file), 'solver', configs.solver);
  const divided = divideFlags(flags);
  return {
    isDryRun: isOn(flags, 'dry-run'),
    wantsHelp: isOn(flags, 'help') || isOn(flags, 'v'),
    args: {
      main: [...main, ...divided.main],
      solver: [...solver, ...divided.solver],
      everyCommand: [...main, ...divided.everyCommand],
    },
  };
}

/** Wrangler's report is a line of JSON for each event. */
function readTargets(report: string): string[] {
  const events = report.trim().split('\n');
  return events.flatMap((line) => (JSON.parse(line) as { targets?: string[] }).targets ?? []);
}

/** Deploys both Workers and migrates. Gives the main Worker's addresses and routes. */
export async function deploy({ args, isDryRun, wantsHelp }: Deployment): Promise<string[]> {
  if (wantsHelp) {
    runWrangler('There is no help', ['deploy', ...args.main]);
    return [];
  }
  await assembleSite(findWebApp(), packagePath('.wrangler/site'));
  // The main Worker is bound to the solver's, which must therefore exist first.
  runWrangler('The solver could not be deployed', ['deploy', ...args.solver]);

  using scratch = mkdtempDisposableSync(join(tmpdir(), 'longrun-deploy-'));
  const report = process.env.WRANGLER_OUTPUT_FILE_PATH || join(scratch.path, 'report');
  runWrangler('The site could not be deployed', ['deploy', ...args.main], {
    env: { WRANGLER_OUTPUT_FILE_PATH: report },
  });
  if (isDryRun) {
    console.log('Nothing was deployed, so no migration was applied.');
    return [];
  }
  // The first deployment creates the database, so migrations come second. Until they are applied
  // the Worker answers 503 where it needs D1, so Wrangler must not stop to ask.
  const migrate = ['d1', 'migrations', 'apply', 'DB', '--remote', '--force', ...args.everyCommand];
  runWrangler('The site is deployed, but its database could not be migrated', migrate, {
    capture: true,
  });
  console.log('The database is up to date.');
  return readTargets(readFileSync(report, 'utf8'));
}
