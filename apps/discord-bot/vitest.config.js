import { testConfig } from '../../vitest.shared.js';

// Files run in turn and share their modules, so discord.js is loaded and workerd started only once.
export default testConfig({ maxWorkers: 1 });
