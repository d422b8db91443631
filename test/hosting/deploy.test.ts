// `npm run deploy` and `npm run go-live`, with the real Wrangler against stand-ins on loopback.
// They share one file because each run writes to apps/api/.wrangler.
import { FakeDiscord, PUBLIC_KEY, TOKEN } from '@longrun/discord-bot/testing';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connectApplication, findApplication } from '../../apps/api/deploy/discord.ts';
import { FakeCloudflare } from './cloudflare.ts';
import { serveDeployed } from './live-site.ts';
import { makeHome, ROOT, runNode } from './owner.ts';

const API = join(ROOT, 'apps/api');
const MIGRATIONS = readdirSync(join(API, 'migrations')).sort();
/** Only in a terminal does Wrangler write to a configuration. */
const AS_IN_TERMINAL =
  '--import=data:text/javascript,process.stdin.isTTY=process.stdout.isTTY=true';

async function startOwner() {
  const home = makeHome();
  const cloudflare = await FakeCloudflare.start();
  onTestFinished(async () => {
    await cloudflare.close();
    expect(cloudflare.surprises).toEqual([]);
  });
  const run = (command: string, args: string[] = [], settings = {}) =>
    runNode(home, [join(API, `deploy/${command}.ts`), ...args], { ...cloudflare.env, ...settings });
  const listMigrations = (database: string) =>
    cloudflare
      .findDatabase(database)
      .sql.prepare('SELECT name FROM d1_migrations')
      .all()
      .map(({ name }) => name);
  const findBinding = (worker: string, name: string) =>
    cloudflare.workers.get(worker)!.metadata.bindings.find((binding) => binding.name === name);
  return { home, cloudflare, run, listMigrations, findBinding };
}

test('a dry run whose flag npm kept checks every binding, and asks Cloudflare nothing', async () => {
  const { cloudflare, run } = await startOwner();
  const { code, output } = await run('deploy', [], { npm_config_dry_run: 'true' });
  for (const binding of ['GAMES', 'DEALERS', 'ERASERS', 'DB', 'ASSETS', 'SOLVER', 'GUESS_LIMIT']) {
    expect(output).toContain(`env.${binding}`);
  }
  expect(output.match(/--dry-run: exiting now/g)).toHaveLength(2);
  expect([code, cloudflare.requests]).toEqual([0, []]);
});

test('an owner from 0.1.0 deploys an environment in a terminal, and their file and live data stay as they were', async () => {
  const { home, cloudflare, run, listMigrations, findBinding } = await startOwner();
  const live = cloudflare.addDatabase('longrun');
  const own = JSON.parse(
    readFileSync(new URL('fixtures/wrangler-0.1.0.json', import.meta.url), 'utf8'),
  );
  own.main = join(API, own.main);
  own.assets.directory = join(API, own.assets.directory);
  own.d1_databases[0].database_id = live.uuid;
  const database = {
    binding: 'DB',
    database_name: 'trial',
    migrations_dir: join(API, 'migrations'),
  };
  own.env = { staging: { d1_databases: [database] } };
  const file = join(home, 'wrangler.json');
  writeFileSync(file, JSON.stringify(own));

  const args = ['staging', '--config', file, '--message', 'Hello', '--var', 'A:b'];
  const settings = { npm_config_env: 'true', NODE_OPTIONS: AS_IN_TERMINAL };
  const { code, output } = await run('deploy', args, settings);

  expect(code, output).toBe(0);
  expect(output).toContain('written the IDs');
  expect(readFileSync(file, 'utf8')).toBe(JSON.stringify(own));
  expect(readdirSync(home).filter((name) => name.includes('generated'))).toEqual([]);
  expect([...cloudflare.workers.keys()]).toEqual(['longrun-staging-solver', 'longrun-staging']);
  for (const { metadata } of cloudflare.workers.values()) {
    expect(metadata.annotations).toEqual({ 'workers/message': 'Hello' });
  }
  expect(findBinding('longrun-staging', 'SOLVER')?.service).toBe('longrun-staging-solver');
  expect(findBinding('longrun-staging', 'DB')?.database_id).toBe(
    cloudflare.findDatabase('trial').uuid,
  );
  expect(findBinding('longrun-staging', 'A')?.text).toBe('b');
  expect(listMigrations('trial')).toEqual(MIGRATIONS);
  expect(live.sql.prepare('SELECT name FROM sqlite_schema').all()).toEqual([]);
});

test('go-live names each failure, and run again it ends with a live site and a bot, keeping its secret', async () => {
  const { home, cloudflare, run, listMigrations } = await startOwner();
  const discord = await FakeDiscord.start();
  const site = await serveDeployed(cloudflare, home, discord.apiUrl);
  onTestFinished(async () => void (await Promise.all([site.close(), discord.close()])));
  const settings = {
    LONGRUN_URL: site.url,
    DISCORD_API_URL: discord.apiUrl,
    DISCORD_TOKEN: TOKEN,
  };
  const tracked = readFileSync(join(API, 'wrangler.json'), 'utf8');

  // The Workers are bundled already, and bundling them again is most of Wrangler's work.
  const goLive = (more = {}) => run('go-live', ['--no-bundle'], { ...settings, ...more });
  const failure = (cause: string) => ({ code: 1, output: expect.stringContaining(cause) });

  expect(await goLive({ CLOUDFLARE_API_TOKEN: '' })).toEqual(failure('not logged in'));
  expect(await goLive({ DISCORD_TOKEN: 'wrong' })).toEqual(failure('rejected the token'));
  expect(cloudflare.requests).toEqual([]);

  cloudflare.failing = /query/;
  expect(await goLive()).toEqual(failure('its database could not be migrated'));
  cloudflare.failing = undefined;

  discord.application.endpointUrl = 'https://other.test/discord/interactions';
  const withoutBot = await goLive();
  expect(withoutBot).toEqual({ code: 0, output: expect.stringContaining('It was left there') });
  const { secrets } = cloudflare.workers.get('longrun')!;
  expect(secrets).toEqual({ DAILY_SECRET: expect.stringMatching(/^[\da-f]{64}$/) });
  const { DAILY_SECRET } = secrets;

  discord.application.endpointUrl = null;
  const done = await goLive();
  expect(done).toEqual({ code: 0, output: expect.stringContaining(`live at ${site.url}`) });
  expect(done.output).toContain('https://discord.com/oauth2/authorize?client_id=');
  expect(secrets).toEqual({ DAILY_SECRET, DISCORD_PUBLIC_KEY: PUBLIC_KEY, DISCORD_TOKEN: TOKEN });
  expect(cloudflare.databases.map(({ name }) => name)).toEqual(['longrun']);
  expect(listMigrations('longrun')).toEqual(MIGRATIONS);
  expect(discord.application.endpointUrl).toBe(`${site.url}/discord/interactions`);
  expect(discord.application.commands).toMatchObject([{ name: 'solitaire' }]);
  expect(readFileSync(join(API, 'wrangler.json'), 'utf8')).toBe(tracked);

  const application = await findApplication(` "Bot ${TOKEN}" `, discord.apiUrl);
  discord.faults.push({ status: 403, code: 50001 });
  await expect(connectApplication(application, site.url)).rejects.toThrow('Discord did not take');

  const logs = join(home, '.wrangler/logs');
  const written = readdirSync(logs).map((name) => readFileSync(join(logs, name), 'utf8'));
  for (const text of [withoutBot.output, done.output, ...written]) {
    expect([DAILY_SECRET!, TOKEN].filter((secret) => text.includes(secret))).toEqual([]);
  }
});
