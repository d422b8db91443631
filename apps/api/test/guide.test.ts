// Runs the examples of docs/api.md as they are printed, against a server with its rate limits on.
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { packagePath } from '../local/bundle.ts';
import { STATUS_OF } from '../src/problem.ts';
import { ownFolder, useApi } from './use-api.ts';

const api = await useApi({ rateLimits: true, now: '2031-01-01T12:00Z' });
const guide = await readFile(packagePath('../../docs/api.md'), 'utf8');

function blocks(language: string): string[] {
  const found = guide.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'));
  return Array.from(found, ([, block]) => block!.replaceAll('http://127.0.0.1:8787', api.url));
}

async function run(program: string, ...args: string[]): Promise<string> {
  const options = { cwd: await ownFolder(), env: { PATH: process.env.PATH } as NodeJS.ProcessEnv };
  return (await promisify(execFile)(program, args, options)).stdout.trim();
}

test('the curl examples print what the guide says', async () => {
  const printed = await run('bash', '-e', '-o', 'pipefail', '-c', blocks('sh').join(''));
  expect(printed).toContain('won: true');
  expect(printed).toBe(blocks('text').join('').trim());
});

test('the example program plays a game to its end', async () => {
  const printed = await run(process.execPath, '--input-type=module', '-e', blocks('js')[0]!);
  expect(printed).toMatch(/^(won|lost) with -?\d+ points$/);
});

test('the guide lists exactly the groups of routes that the reference has', () => {
  const listed = guide.match(/^\| `\/[^|]+/gm)!.flatMap((cell) => cell.match(/\/[\w/]+/g)!);
  const groups = Object.keys(api.contract.document.paths).map(
    (path) => /^(\/v1)?\/\w+/.exec(path)![0],
  );
  expect(new Set(listed)).toEqual(new Set(groups));
});

test('the guide lists every error code with its status', () => {
  const listed = Array.from(guide.matchAll(/^\| (\d{3}) +\|([^|]+)/gm)).flatMap(
    ([, status, codes]) => codes!.match(/[a-z-]+/g)!.map((code) => [code, Number(status)]),
  );
  expect(Object.fromEntries(listed)).toEqual(STATUS_OF);
});
