import { existsSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const IN_MEMORY = '/dev/shm';
const ROOM_NEEDED = 4 * 2 ** 30;

/** Chromium's frames and workerd's databases cost less in memory. A container has little there. */
function hasRoomInMemory() {
  const { bavail = 0, bsize = 0 } = existsSync(IN_MEMORY) ? statfsSync(IN_MEMORY) : {};
  return bavail * bsize >= ROOM_NEEDED;
}

/** A server that files share ends with their process, too late to remove its own folders. */
function makeTemporaryFolder(inMemory) {
  const parent = inMemory && hasRoomInMemory() ? IN_MEMORY : tmpdir();
  const folder = mkdtempSync(join(parent, 'longrun-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/**
 * Every package leaves a report in `.reports`, from which the test command adds up its totals.
 * `inMemory` is for tests that run no program from their temporary folder, which it may forbid.
 */
export function testConfig({ inMemory = false, ...test } = {}) {
  const folder = makeTemporaryFolder(inMemory);
  return defineConfig({
    test: {
      include: ['{src,test}/**/*.test.ts'],
      reporters: ['default', ['json', { outputFile: '.reports/tests.json' }]],
      // Sharing modules saves loading, bundling and compiling the same code again for each file.
      isolate: false,
      // Node runs the TypeScript as it is. Vite's rewriting of it costs a third more.
      experimental: { viteModuleRunner: false, nodeLoader: false },
      // The local server collects garbage eagerly to stay small, which a test's server need not.
      env: { MINIFLARE_WORKERD_V8_FLAGS: '', TMPDIR: folder, TEMP: folder },
      // Timeouts only catch hangs. Speed is for the benchmarks to judge.
      testTimeout: 240_000,
      hookTimeout: 240_000,
      expect: { poll: { timeout: 60_000, interval: 100 } },
      ...test,
    },
  });
}
