// Usage: node bench/main.ts [part] [deals] [variant]
// With no part it runs them all. A variant may be named for `verdicts`, `survey`, `hints` and `tips`.
import { cpus } from 'node:os';
import type { Variant } from '@longrun/engine';
import { dealCount, namedVariant, refuse } from './arguments.ts';
import * as challenges from './challenges.ts';
import * as hints from './hints.ts';
import * as longReviews from './long-reviews.ts';
import * as par from './par.ts';
import * as puzzles from './puzzles.ts';
import * as release from './release.ts';
import * as survey from './survey.ts';
import * as tips from './tips.ts';
import * as verdicts from './verdicts.ts';

type Part = (deals?: number, variants?: readonly Variant[]) => void;

const PARTS = new Map<string, Part>([
  ['verdicts', verdicts.run],
  ['survey', survey.run],
  ['par', par.run],
  ['reviews', longReviews.run],
  ['hints', hints.run],
  ['release', release.run],
  ['puzzles', puzzles.run],
  ['tips', tips.run],
  ['challenges', challenges.run],
]);
const BY_VARIANT = ['verdicts', 'survey', 'hints', 'tips'];

const words = process.argv.slice(2).filter((word) => word !== '--');
const name = /^\p{L}/u.test(words[0] ?? '') ? words.shift() : undefined;
if (name !== undefined && !PARTS.has(name)) {
  refuse(`There is no benchmark “${name}”. There are ${[...PARTS.keys()].join(', ')}.`);
}
const deals = dealCount(words[0]);
if (words.length > (BY_VARIANT.includes(name ?? '') ? 2 : 1)) {
  refuse(`Give a part, a number of deals and, for ${BY_VARIANT.join(' or ')} only, one variant.`);
}
const variants = words[1] === undefined ? undefined : [namedVariant(words[1])];

console.log(`Node ${process.versions.node}, ${cpus().length} cores, ${cpus()[0]?.model ?? ''}`);
for (const [part, run] of PARTS) {
  if (name !== undefined && name !== part) continue;
  console.log();
  run(deals, variants);
}
