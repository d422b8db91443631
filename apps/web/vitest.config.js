import { testConfig } from '../../vitest.shared.js';

export default testConfig({
  // Browser tests spend much of their time waiting, so two fit on even two cores.
  maxWorkers: 2,
  // Sharing modules saves loading Playwright and bundling the Worker again for each file.
  isolate: false,
  testTimeout: 120_000,
  expect: { poll: { timeout: 20_000, interval: 100 } },
});
