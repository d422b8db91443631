import { testConfig } from '../../vitest.shared.js';

// Browser tests spend much of their time waiting, so two fit on even two cores.
export default testConfig({ maxWorkers: 2 });
