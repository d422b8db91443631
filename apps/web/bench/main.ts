// Each part prints a table: node bench/main.ts [lighthouse|taps]
// The holes need no browser, and are measured only when asked for: courses [deals] [hole…]
import { measureCourses } from './courses.ts';
import { lighthouseScores } from './lighthouse.ts';
import { startAndTaps } from './taps.ts';

const PARTS = { lighthouse: lighthouseScores, taps: startAndTaps };
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

if (asked[0] === 'courses') {
  measureCourses(...asked.slice(1));
} else if (asked.every((name) => Object.hasOwn(PARTS, name))) {
  for (const name of asked) console.table(await PARTS[name]());
} else {
  console.error(`The parts are ${Object.keys(PARTS).join(', ')} and courses.`);
  process.exitCode = 1;
}
