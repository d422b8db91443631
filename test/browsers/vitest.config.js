import { testConfig } from '../../vitest.shared.js';

export default testConfig({
  include: ['browsers/*.test.ts'],
  reporters: ['verbose', ['json', { outputFile: '.reports/browsers.json' }]],
  // Each engine waits much, so both fit on two cores.
  maxWorkers: 2,
  expect: { poll: { timeout: 60_000, interval: 40 } },
});
