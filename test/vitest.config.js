import { testConfig } from '../vitest.shared.js';

export default testConfig({
  include: ['*.test.ts'],
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000, interval: 100 } },
});
