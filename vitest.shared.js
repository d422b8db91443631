import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

/** A server that files share ends with their process, too late to remove its own folders. */
function makeTemporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'longrun-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Every package leaves a report in `.reports`, from which the test command adds up its totals. */
export function testConfig(test = {}) {
  const folder = makeTemporaryFolder();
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
