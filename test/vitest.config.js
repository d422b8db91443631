import { testConfig } from '../vitest.shared.js';

export default testConfig({
  include: ['*.test.ts'],
  isolate: false,
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000, interval: 100 } },
});
