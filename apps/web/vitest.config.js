import { testConfig } from '../../vitest.shared.js';

export default testConfig({
  // Browser tests spend much of their time waiting, so two fit on even two cores.
  maxWorkers: 2,
  testTimeout: 120_000,
  expect: { poll: { timeout: 20_000, interval: 100 } },
});
