import { readFileSync } from 'node:fs';
import { BaseSequencer } from 'vitest/node';
import { testConfig } from '../../vitest.shared.js';

/** Vitest takes a short file for a quick one. Run last, a tour of every screen would run alone. */
class ToursFirst extends BaseSequencer {
  async sort(files) {
    const isTour = ({ moduleId }) => readFileSync(moduleId, 'utf8').includes('./screens.ts');
    return (await super.sort(files)).toSorted((a, b) => isTour(b) - isTour(a));
  }
}

// Browser tests spend much of their time waiting, so two fit on even two cores.
export default testConfig({ maxWorkers: 2, sequence: { sequencer: ToursFirst } });
