// Each part prints a table: node bench/main.ts [lighthouse|taps] [--quick] [--baseline DIST]
// The holes need no browser, and are measured only when asked for: courses [deals] [hole…]
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { measureCourses } from './courses.ts';
import { lighthouseScores } from './lighthouse.ts';
import { startAndTaps } from './taps.ts';

const PARTS = { lighthouse: lighthouseScores, taps: startAndTaps };
const { values, positionals } = parseArgs({
  options: { quick: { type: 'boolean' }, baseline: { type: 'string' } },
  allowPositionals: true,
});
const asked = positionals.length > 0 ? positionals : Object.keys(PARTS);
const options = { quick: values.quick, baseline: values.baseline && resolve(values.baseline) };

if (asked[0] === 'courses') {
  measureCourses(...asked.slice(1));
} else if (asked.every((name) => Object.hasOwn(PARTS, name))) {
  for (const name of asked) console.table(await PARTS[name](options));
} else {
  console.error(`The parts are ${Object.keys(PARTS).join(', ')} and courses.`);
  process.exitCode = 1;
}
