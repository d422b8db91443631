import { lowestBit } from '../../ranks.ts';
import { JOKER, type Expectimax } from './expectimax.ts';

/** With so few cards unseen an exact answer is tried first. It needs no estimates, so it is cheap. */
const ENDING = 7;
const ENDING_BUDGETS = 20;

/** Each round follows lines this much less likely than the last: about one card more. */
const DEEPER = 1 / 5;
const MOST_ROUNDS = 24;

/** A move this far behind the best drops out. The gap narrows as the values grow surer. */
const FIRST_MARGIN = 0.04;
const NARROWER = 0.6;

/** What a joker must add to the chance of a win, so that it is not spent on an estimate's noise. */
const JOKER_GAIN = 0.002;

interface Rival {
  readonly move: number;
  readonly value: number;
}

/** Best first. */
function ranked(search: Expectimax, rivals: readonly Rival[], horizon: number): Rival[] {
  search.horizon = horizon;
  return rivals
    .map(({ move }) => ({
      move,
      value: search.valueOf(move, 1) - (move === JOKER ? JOKER_GAIN : 0),
    }))
    .sort((a, b) => b.value - a.value || a.move - b.move);
}

/**
 * Every move, best first, looking further ahead until the budget is spent. A move that drops out
 * stays as far behind as it then was. `fewestRounds` are made even when the best move is clear.
 */
export function rankMoves(
  search: Expectimax,
  unseen: number,
  budget: number,
  fewestRounds: number,
): Rival[] {
  let rivals: Rival[] = [];
  for (let rest = search.moves(); rest !== 0; rest &= rest - 1) {
    rivals.push({ move: lowestBit(rest), value: 0 });
  }
  if (unseen <= ENDING) {
    search.positions = 0;
    search.limit = ENDING_BUDGETS * budget;
    const exact = ranked(search, rivals, 0);
    if (search.positions < search.limit) return exact;
  }
  search.positions = 0;
  const gaps = new Map<number, number>();
  let margin = FIRST_MARGIN;
  for (let round = 0; round < MOST_ROUNDS && (rivals.length > 1 || round < fewestRounds); round++) {
    // The first round turns no card, and always finishes.
    search.limit = round === 0 ? Infinity : budget;
    const valued = ranked(
      search,
      rivals,
      round === 0 ? 2 : round === 1 ? 1 : search.horizon * DEEPER,
    );
    if (search.positions >= search.limit) break;
    const best = valued[0]?.value ?? 0;
    for (const { move, value } of valued) gaps.set(move, best - value);
    rivals = valued.filter(({ value }) => value >= best - margin);
    margin *= NARROWER;
  }
  const best = rivals[0]?.value ?? 0;
  return [...gaps]
    .sort((a, b) => a[1] - b[1] || a[0] - b[0])
    .map(([move, gap]) => ({ move, value: Math.max(0, best - gap) }));
}
