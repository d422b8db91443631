// What a deployment makes of its flags and of the owner's configuration.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { makeConfigs } from '../../apps/api/deploy/configs.ts';
import { divideFlags, parseFlags, restoreNpmFlags } from '../../apps/api/deploy/flags.ts';
import { chooseSiteUrl } from '../../apps/api/deploy/live-site.ts';
import { ROOT } from './owner.ts';

const readJson = (path: string) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
const TODAY = readJson('apps/api/wrangler.json');
const SOLVER = readJson('apps/api/wrangler.solver.json');
const OLD = readJson('test/hosting/fixtures/wrangler-0.1.0.json');

const divide = (line: string, env = {}) =>
  divideFlags(parseFlags(restoreNpmFlags(line.split(' ').filter(Boolean), env)));

describe('flags', () => {
  test.each([
    ['--dry-run', {}],
    ['-- --dryRun', {}],
    ['--dryrun', {}],
    ['--dry-run true', {}],
    ['', { npm_config_dry_run: 'true' }],
    ['', { npm_config_dryrun: 'true' }],
    ['', { NPM_CONFIG_DRY_RUM: 'true' }],
  ])('“%s” with %o is a dry run of both Workers', (line, env) => {
    expect(divide(line, env)).toMatchObject({ main: ['--dry-run'], solver: ['--dry-run'] });
  });

  test.each(['--dry-run=false', '--no-dry-run'])('%s is a real deployment', (line) => {
    expect(divide(line, { npm_config_yes: '', npm_config_registry: 'x' }).main).toEqual([]);
  });

  test.each([
    ['-e staging', {}, ['-e', 'staging']],
    ['staging', { npm_config_env: 'true' }, ['--env', 'staging']],
    ['', { npm_config_env: 'staging' }, ['--env=staging']],
  ])('“%s” with %o reaches both Workers and the migration', (line, env, words) => {
    expect(divide(line, env)).toEqual({ main: words, solver: words, everyCommand: words });
  });

  test('the solver gets none of the site’s addresses and variables', () => {
    const kept = { npm_config_minify: 'true', npm_config_var: 'A:b\n\nC:d' };
    expect(divide('--routes a.test/* b.test/* --tag v2', kept)).toEqual({
      main: '--minify=true --var=A:b --var=C:d --routes a.test/* b.test/* --tag v2'.split(' '),
      solver: ['--minify=true', '--tag', 'v2'],
      everyCommand: [],
    });
  });

  test.each([
    ['--dry-rum', {}, 'Wrangler has no flag --dry-rum'],
    ['--env', {}, '--env needs a value'],
    ['staging', {}, 'Did you mean --env staging?'],
    ['a b', { npm_config_env: 'true', npm_config_name: 'true' }, 'npm kept --env and --name'],
  ])('“%s” with %o is refused before anything is deployed', (line, env, message) => {
    expect(() => divide(line, env)).toThrow(message);
  });
});

describe('the configuration', () => {
  test('is deployed as it is written, when nothing else is asked', () => {
    const { main, solver } = makeConfigs(TODAY, SOLVER, {});
    expect(main).toEqual(TODAY);
    expect(solver.name).toBe('longrun-solver');
  });

  test('of 0.1.0 keeps its database and account, and gains the bindings that are new', () => {
    const d1_databases = [{ ...OLD.d1_databases[0], database_id: 'the-id' }];
    const { main, solver } = makeConfigs({ ...OLD, d1_databases, account_id: 'mine' }, SOLVER, {});
    expect(main).toMatchObject({ d1_databases, services: TODAY.services });
    expect(main.ratelimits).toEqual([...OLD.ratelimits, ...TODAY.ratelimits.slice(4)]);
    expect(solver.account_id).toBe('mine');
  });

  test('gives a second site a solver of its own', () => {
    for (const { main, solver } of [
      makeConfigs(TODAY, SOLVER, { name: 'club' }),
      makeConfigs({ ...TODAY, name: 'club' }, SOLVER, {}),
    ]) {
      expect(main).toMatchObject({ name: 'club', services: [{ service: 'club-solver' }] });
      expect(solver.name).toBe('club-solver');
    }
  });

  test('gives a listed environment its own database, and refuses one that is not listed', () => {
    const listed = { ...TODAY, env: { staging: {} } };
    const findDatabase = (own: object) =>
      makeConfigs(own, SOLVER, { env: 'staging' }).main.env!.staging!.d1_databases![0]!;
    expect(findDatabase(listed).database_name).toBe('longrun-staging');
    expect(findDatabase(OLD).database_name).toBe('longrun');
    expect(() => makeConfigs(listed, SOLVER, { env: 'stagin' })).toThrow('It has: staging.');
  });
});

test('the site is at its custom domain, or else at workers.dev', () => {
  const targets = ['https://longrun.owner.workers.dev', 'play.example.com (custom domain)'];
  expect(chooseSiteUrl(targets)).toBe('https://play.example.com');
  expect(chooseSiteUrl(targets.slice(0, 1))).toBe(targets[0]);
  expect(() => chooseSiteUrl(['example.com/*'])).toThrow('Set LONGRUN_URL');
});
