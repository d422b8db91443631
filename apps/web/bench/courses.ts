// How each hole plays, on deals from 1 up, beside Relaxed Golf for strokes.
import assert from 'node:assert/strict';
import { newGame, rulesOf, type RulesChoice } from '@longrun/engine';
import { COURSES, ROUND_OPTIONS } from '@longrun/match';
import { resultOf } from '@longrun/scoring';
import { bestScore, coachGame, solve } from '@longrun/solver';
import { countCardSets } from '../test/card-sets.ts';

const BASELINE: RulesChoice = { variant: 'golf-relaxed', rules: { scoring: 'strokes' } };
/** Par is slower to find than a verdict, and varies less than the coach does. */
const DEALS_FOR_EACH_PAR = 4;

const findMean = (values: number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
const round = (value: number) => Number(value.toFixed(1));

function measurePar(game) {
  const start = process.cpuUsage();
  const { score, exact } = bestScore(game);
  const { user, system } = process.cpuUsage(start);
  assert.ok(exact);
  return { strokes: -score, ms: (user + system) / 1000 };
}

function measureHole({ variant, rules }: RulesChoice, deals: number) {
  const games = Array.from({ length: deals }, (_, index) =>
    newGame({ variant, rules, ...ROUND_OPTIONS, deal: index + 1 }),
  );
  const verdicts = games.map((game) => solve(game).verdict);
  assert.ok(!verdicts.includes('unknown'));
  const results = games.map((game) => resultOf(coachGame(game)));
  const strokes = results.map(({ score }) => -score);
  const mean = findMean(strokes);
  const pars = games.slice(0, Math.ceil(deals / DEALS_FOR_EACH_PAR)).map(measurePar);
  const layout = rulesOf({ variant, rules });
  return {
    cards: layout.slots.length,
    sets: countCardSets(layout),
    'winnable %': Math.round(100 * findMean(verdicts.map((each) => Number(each === 'winnable')))),
    'coach wins %': Math.round(100 * findMean(results.map(({ won }) => Number(won)))),
    'coach strokes': round(mean),
    '±': round(1.96 * Math.sqrt(findMean(strokes.map((each) => (each - mean) ** 2)) / deals)),
    par: round(findMean(pars.map((par) => par.strokes))),
    'par ms': round(findMean(pars.map((par) => par.ms))),
  };
}

/** `names` are ids of holes, or `baseline`. With none, all are measured. */
export function measureCourses(count = '200', ...names: string[]): void {
  const deals = Number(count);
  assert.ok(Number.isSafeInteger(deals) && deals > 0, `“${count}” is not a number of deals.`);
  const all = new Map<string, RulesChoice>(
    COURSES.flatMap(({ holes }) => holes.map((hole) => [hole.id, hole])),
  );
  all.set('baseline', BASELINE);
  for (const name of names)
    assert.ok(all.has(name), `The holes are ${[...all.keys()].join(', ')}.`);
  const asked = names.length > 0 ? names : [...all.keys()];
  console.table(
    Object.fromEntries(asked.map((name) => [name, measureHole(all.get(name)!, deals)])),
  );
}
