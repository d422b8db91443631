import { testConfig } from '../../vitest.shared.js';

export default testConfig({
  include: ['browsers/*.test.ts'],
  reporters: ['verbose', ['json', { outputFile: '.reports/browsers.json' }]],
  // Each engine waits much, so both fit on two cores.
  maxWorkers: 2,
  testTimeout: 180_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 45_000, interval: 40 } },
});
