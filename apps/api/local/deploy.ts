// What `npm run deploy` runs, once the web app and the Worker are built. Arguments go to Wrangler.
import { spawnSync } from 'node:child_process';
import { packagePath } from './bundle.ts';
import { assembleSite, findWebApp } from './site.ts';

const QUIET = { WRANGLER_SEND_METRICS: 'false', WRANGLER_HIDE_BANNER: 'true' };

function wrangler(...args: string[]): void {
  const program = packagePath('node_modules/wrangler/bin/wrangler.js');
  const { status } = spawnSync(process.execPath, [program, ...args], {
    cwd: packagePath(''),
    env: { ...QUIET, ...process.env },
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}

const args = process.argv.slice(2).filter((arg) => arg !== '--');
await assembleSite(findWebApp(), packagePath('.wrangler/site'));
const isDryRun = args.some((arg) => /^--dry-?run(=true)?$/i.test(arg));
const wantsHelp = args.some((arg) => /^(--help|-h)$/i.test(arg));

// The main Worker is bound to the solver's, which must therefore exist first.
if (!wantsHelp) {
  wrangler('deploy', '--config', 'wrangler.solver.json', ...(isDryRun ? ['--dry-run'] : []));
}
// The first deployment creates the database, so migrations come second. Until they are applied the
// Worker answers 503 where it needs D1, and results wait in their games.
wrangler('deploy', ...args);
if (isDryRun || wantsHelp) {
  console.log('Nothing was deployed, so no migration was applied.');
} else {
  wrangler('d1', 'migrations', 'apply', 'DB', '--remote');
}
