// Par under house rules. Where a table can be built too, it is the baseline and must agree.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { listSchemes, newGame, playAll, rulesOf } from '@longrun/engine';
import type { Game, HouseRules } from '@longrun/engine';
import { resultOf, schemeOf } from '@longrun/scoring';
import { bestScore } from '../src/best-score.ts';
import { ParTable } from '../src/par/par-table.ts';
import { countRemnants, listSmallParts } from '../src/par/parts.ts';
import { toPosition } from '../src/par/position.ts';
import { seededRandom } from '../test/late-positions.ts';
import { pickRandomRules } from '../test/random-rules.ts';
import { round, Timings } from './timings.ts';

const JOKERS = [0, 1, 'unlimited'] as const;
const TABLE_BUDGET = 30_000_000;

interface Case {
  readonly game: Game;
  readonly par?: number;
}

function readReference(): Case[] {
  const file = new URL('../test/reference/house-rules.jsonl', import.meta.url);
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { deal: number; rules: HouseRules; par: number })
    .map(({ deal, rules, par }) => ({
      game: newGame({ variant: 'golf-relaxed', deal, rules }),
      par,
    }));
}

/** Layouts with 100,000 to 300,000 sets of cards, under every scoring and number of jokers. */
function dealRandomLayouts(count: number): Case[] {
  const random = seededRandom(1);
  const cases: Case[] = [];
  while (cases.length < count) {
    const drawn = pickRandomRules(17 + Math.floor(random() * 24), random);
    const schemes = listSchemes(rulesOf({ variant: 'golf', rules: drawn }));
    const rules = { ...drawn, scoring: schemes[Math.floor(random() * schemes.length)] };
    const deal = cases.length + 1;
    const game = newGame({ variant: 'golf', deal, jokers: JOKERS[deal % 3], rules });
    const sets = countRemnants(listSmallParts(toPosition(game)) ?? []);
    if (sets >= 100_000 && sets <= 300_000) cases.push({ game });
  }
  return cases;
}

function dealColumns(columns: number, height: number, count: number): Case[] {
  const rules = { layout: Array(height).fill('#.'.repeat(columns)).join('\n') };
  return Array.from({ length: Math.ceil(count) }, (_, index) => ({
    game: newGame({ variant: 'golf-relaxed', deal: index + 1, rules }),
  }));
}

function measure(cases: readonly Case[]): Record<string, number> {
  const timings = new Timings();
  const sums = { exact: 0, tabled: 0, swept: 0, table: 0 };
  for (const { game, par } of cases) {
    const before = timings.total;
    const { moves, exact, ...result } = timings.measure(() => bestScore(game));
    assert.deepEqual(resultOf(playAll(game, moves)), result);
    assert.equal(result.score, par ?? result.score);
    sums.exact += Number(exact);
    const [position, own] = [toPosition(game), new Timings()];
    const table = own.measure(() =>
      ParTable.build(position, schemeOf(game.setup), TABLE_BUDGET, { left: 0 }),
    );
    if (!table) continue;
    assert.deepEqual(table.best(position), result);
    sums.tabled++;
    sums.swept += timings.total - before;
    sums.table += own.total;
  }
  return {
    deals: cases.length,
    exact: sums.exact,
    ...timings.spread(),
    'with a table': sums.tabled,
    'those, ms': round(sums.swept),
    'by the table, ms': round(sums.table),
  };
}

export function printHouseRules(deals: number): void {
  console.log('Par under house rules, against the table where one can be built');
  console.table({
    'Reference answers': measure(readReference()),
    'Random layouts': measure(dealRandomLayouts(deals / 4)),
    '8 × 4': measure(dealColumns(8, 4, deals / 40)),
    '11 × 3': measure(dealColumns(11, 3, deals / 40)),
    '13 × 2': measure(dealColumns(13, 2, deals / 40)),
    '10 × 4': measure(dealColumns(10, 4, deals / 40)),
  });
}
