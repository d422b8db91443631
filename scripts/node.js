// Fetches the Node that the tools need. Runs on Node 20 with nothing installed.
import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, WINDOWS } from './command.js';

const MAJOR = 24;
const SYSTEM = `${WINDOWS ? 'win' : process.platform}-${process.arch}`;
const PROGRAM = WINDOWS ? 'node.exe' : 'bin/node';

function installFromCondaForge(folder) {
  const flags = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
  run('micromamba', ['create', ...flags, '--prefix', folder, `nodejs=${MAJOR}`]);
}

async function download(file, timeoutMs) {
  const mirror = process.env.NODEJS_ORG_MIRROR || 'https://nodejs.org/dist';
  const url = `${mirror.replace(/\/$/, '')}/latest-v${MAJOR}.x/${file}`;
  const response = await fetch(url, { signal: AbortSignal.timeout(timeoutMs) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

async function installFromMakers(folder) {
  const checksums = String(await download('SHASUMS256.txt', 20_000));
  const line = new RegExp(`^(\\w+) +(node-v[\\d.]+-${SYSTEM}\\.(?:tar\\.gz|zip))$`, 'm');
  const [, checksum, file] = line.exec(checksums) ?? [];
  if (!file) throw new Error(`there is no build for ${SYSTEM}`);
  const archive = await download(file, 900_000);
  if (createHash('sha256').update(archive).digest('hex') !== checksum) {
    throw new Error(`${file} does not match its checksum`);
  }
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, file), archive);
  // Windows' own tar reads zip files. Git's, which may come first on the path, does not.
  const tar = WINDOWS ? join(process.env.SystemRoot, 'System32', 'tar.exe') : 'tar';
  if (!run(tar, ['-xf', join(folder, file), '-C', folder, '--strip-components=1'])) {
    throw new Error(`${file} could not be unpacked`);
  }
  rmSync(join(folder, file));
}

/** The package `node` fetches this one by an install script, which npm 12 does not run. */
function installFromNpm(folder) {
  const name = SYSTEM === 'darwin-arm64' ? `node-bin-${SYSTEM}` : `node-${SYSTEM}`;
  const flags = ['--no-save', '--ignore-scripts', '--no-audit', '--no-fund'];
  run('npm', ['install', ...flags, '--prefix', folder, `node@npm:${name}@${MAJOR}`]);
}

/** In order of trust. The last is a third party's copy, for where only npm's registry is in reach. */
const SOURCES = [
  { name: 'conda-forge', folder: 'node', program: PROGRAM, install: installFromCondaForge },
  { name: 'nodejs.org', folder: 'nodejs-org', program: PROGRAM, install: installFromMakers },
  {
    name: 'npm',
    folder: 'npm-node',
    program: `node_modules/node/bin/${WINDOWS ? 'node.exe' : 'node'}`,
    install: installFromNpm,
  },
];

const works = (node) => run(node, ['--version'], 'ignore');

/** The file of a new enough Node: this one, or a copy in `toolchain`, fetched if need be. */
export async function findOrInstallNode(
  toolchain = join(ROOT, '.toolchain'),
  ownVersion = process.versions.node,
) {
  if (Number.parseInt(ownVersion, 10) >= MAJOR) return process.execPath;
  const kept = SOURCES.map(({ folder, program }) => join(toolchain, folder, program)).find(works);
  if (kept) return kept;

  console.log(`The tools need Node ${MAJOR}; putting a copy in .toolchain.`);
  for (const { name, folder, program, install } of SOURCES) {
    try {
      await install(join(toolchain, folder));
      const node = join(toolchain, folder, program);
      if (works(node)) return node;
    } catch (error) {
      console.log(`Node could not be had from ${name}: ${(error.cause ?? error).message}.`);
    }
    rmSync(join(toolchain, folder), { recursive: true, force: true });
  }
  throw new Error(
    `Node ${MAJOR} could not be fetched, or does not run on this system. Install it, then try again.`,
  );
}
