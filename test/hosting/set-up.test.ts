// What the root commands do before anything is installed.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { makeHome, ROOT, runNode } from './owner.ts';

const SYSTEM = `${process.platform}-${process.arch}`;
const RELEASE = `node-v24.1.0-${SYSTEM}`;

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { mode: 0o755 });
}

/** nodejs.org's files, and an npm registry, each with a script in place of Node. */
async function serveBuilds(home: string, isIntact: boolean): Promise<string> {
  const pack = (folder: string) => execFileSync('tar', ['-czf', '-', '-C', home, folder]);
  write(join(home, RELEASE, 'bin/node'), '#!/bin/sh\necho makers');
  write(join(home, 'package/bin/node'), '#!/bin/sh\necho registry');
  const manifest = { name: `node-${SYSTEM}`, version: '24.1.0' };
  write(join(home, 'package/package.json'), JSON.stringify(manifest));
  const archive = pack(RELEASE);
  const checksum = createHash('sha256').update(isIntact ? archive : 'other bytes');
  const sums = `${checksum.digest('hex')}  ${RELEASE}.tar.gz\n`;

  const server = createServer(({ url: path = '' }, response) => {
    if (path.endsWith('/latest-v24.x/SHASUMS256.txt')) return response.end(sums);
    if (path.endsWith(`${RELEASE}.tar.gz`)) return response.end(archive);
    if (path.endsWith('.tgz')) return response.end(pack('package'));
    if (!path.endsWith(SYSTEM)) return response.writeHead(404).end();
    const versions = { '24.1.0': { ...manifest, dist: { tarball: `${url}/node.tgz` } } };
    return response.end(JSON.stringify({ name: manifest.name, versions }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return url;
}

/** Runs the set-up as on Node 22, with no micromamba, and with npm running no install scripts. */
async function fetchNode(isIntact: boolean): Promise<string> {
  const home = makeHome();
  const url = await serveBuilds(home, isIntact);
  const path = join(home, 'path');
  mkdirSync(path);
  for (const name of ['node', 'npm', 'tar', 'gzip']) {
    symlinkSync(String(execFileSync('which', [name])).trim(), join(path, name));
  }
  const program = `
    const { findOrInstallNode } = await import('./scripts/node.js');
    const node = await findOrInstallNode(process.env.HOME + '/toolchain', '22.22.2');
    console.log('Node is from', String(child_process.execFileSync(node)));`;
  const { output } = await runNode(home, ['--eval', program], {
    PATH: path,
    NODEJS_ORG_MIRROR: url,
    npm_config_registry: url,
    npm_config_ignore_scripts: 'true',
    npm_config_update_notifier: 'false',
  });
  return output;
}

describe.skipIf(process.platform === 'win32')('without micromamba', () => {
  test('Node comes from its makers', async () => {
    expect(await fetchNode(true)).toContain('Node is from makers');
  });

  test('a damaged download is not used, and Node comes from npm with no install script', async () => {
    expect(await fetchNode(false)).toMatch(/does not match its checksum.*Node is from registry/s);
  });
});

test.skipIf(process.platform === 'win32')(
  'npm run deploy --dry-run, without the extra --, sets up for real and deploys as a dry run',
  () => {
    const home = makeHome();
    cpSync(join(ROOT, 'scripts'), join(home, 'scripts'), { recursive: true });
    const { scripts, type } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    write(join(home, 'package.json'), JSON.stringify({ scripts, type, packageManager: 'tool' }));
    write(join(home, 'node_modules/.bin/tool'), '#!/bin/sh\necho "$1 [$npm_config_dry_run]"');
    write(join(home, 'apps/api/deploy/deploy.ts'), 'console.log(process.env.npm_config_dry_run)');
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      npm_config_offline: 'true',
      npm_config_update_notifier: 'false',
    };
    const output = execFileSync('npm', ['run', '--silent', 'deploy', '--dry-run'], {
      cwd: home,
      env,
    });
    expect(String(output)).toBe('install []\nexec []\ntrue\n');
  },
);

test('a checkout on Windows has the line ends that were committed, in fixtures too', () => {
  const home = makeHome();
  const files = { 'src/a.ts': 'one\ntwo\n', 'test/fixtures/b.json': 'one\r\ntwo\n' };
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd: home, stdio: 'ignore' });
  for (const [path, text] of Object.entries(files)) write(join(home, path), text);
  copyFileSync(join(ROOT, '.gitattributes'), join(home, '.gitattributes'));
  git('init');
  git('add', '.');
  git('checkout-index', '--all', '--prefix=checkout/');
  for (const [path, text] of Object.entries(files)) {
    expect(readFileSync(join(home, 'checkout', path), 'utf8')).toBe(text);
  }
});
