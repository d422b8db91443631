import { defineConfig } from 'vitest/config';

/** Every package leaves a report in `.reports`, from which the test command adds up its totals. */
export function testConfig(test = {}) {
  return defineConfig({
    test: {
      include: ['{src,test}/**/*.test.ts'],
      reporters: ['default', ['json', { outputFile: '.reports/tests.json' }]],
      // Sharing modules saves loading, bundling and compiling the same code again for each file.
      isolate: false,
      // Timeouts only catch hangs. Speed is for the benchmarks to judge.
      testTimeout: 60_000,
      hookTimeout: 60_000,
      ...test,
    },
  });
}
