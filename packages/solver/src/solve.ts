import { GameError, MAX_MOVES, view, type Card, type Game, type TableMove } from '@longrun/engine';
import { readBudget } from './budget.ts';
import type { Meter } from './meter.ts';
import { ANY_RANK } from './ranks.ts';
import { DRAW, JOKER, toProblem, type Outcome, type Problem } from './verdict/problem.ts';
import { searchStock } from './verdict/stock-search.ts';
import { searchWalk } from './verdict/walk-search.ts';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

export interface Solution {
  readonly verdict: Verdict;
  /** A winning line from the game's present position. Empty without one. */
  readonly moves: TableMove[];
  /** Only where the shortest win was asked for: false if the budget ran out before it was proved. */
  readonly exact?: boolean;
}

interface SolveOptions {
  /** The most positions to search before the verdict is `unknown`. */
  readonly budget?: number | undefined;
  /** Whether the line may play the jokers that the game has left. It does so only if it must. */
  readonly useJokers?: boolean | undefined;
  /** Whether to find the win with the fewest moves. Jokers, if allowed, are then used to save moves. */
  readonly shortest?: boolean | undefined;
}

export const DEFAULT_BUDGET = 50_000_000;

/**
 * The searches to try in turn, each allowing more jokers than the last. `spare` is how many draws
 * and jokers there is room for.
 */
function* searchWithMoreJokers(
  problem: Problem,
  jokers: number | 'unlimited',
  spare: number,
  meter: Meter,
): Generator<Outcome> {
  if (problem.variant.stock === 0) {
    yield searchWalk(problem, meter);
    return;
  }
  const withStock = (stock: readonly number[]): Problem => ({ ...problem, stock });
  yield searchStock(withStock(problem.stock.slice(0, spare)), 0, meter);
  if (jokers === 0 || spare === 0) return;
  yield searchStock(withStock(problem.stock.slice(0, spare - 1)), 1, meter);
  if (jokers === 1) return;
  // A joker for each card always wins. Where moves are short, a joker is never worse than a draw.
  const cards = problem.tableau.filter((rank) => rank >= 0).length;
  const wild = Array<number>(Math.min(cards, spare)).fill(ANY_RANK);
  const drawn = problem.stock.slice(0, spare - wild.length);
  yield searchStock(withStock([...drawn, ...wild]), 0, meter);
}

/** Proves whether the tableau can still be cleared, with every card known and without an undo. */
export function solve(game: Game, options: SolveOptions = {}): Solution {
  const { useJokers = false, shortest = false } = options;
  const budget = readBudget(options) ?? DEFAULT_BUDGET;
  if (typeof useJokers !== 'boolean') {
    throw new GameError('bad-options', '“useJokers” is true or false.', {
      reason: 'bad-use-jokers',
    });
  }
  if (typeof shortest !== 'boolean') {
    throw new GameError('bad-options', '“shortest” is true or false.', { reason: 'bad-shortest' });
  }
  return (shortest ? solveShortest : solveWithin)(game, useJokers, { left: budget });
}

/** Every win plays the same cards, so each is followed by a search for one with fewer other moves. */
function solveShortest(game: Game, useJokers: boolean, meter: Meter): Solution {
  let best = solveWithin(game, useJokers, meter);
  let last = best;
  while (last.verdict === 'winnable' && last.moves.length > 0) {
    last = solveWithin(game, useJokers, meter, best.moves.length - 1);
    if (last.verdict === 'winnable') best = last;
  }
  return { ...best, exact: last.verdict !== 'unknown' };
}

export function solveWithin(
  game: Game,
  useJokers: boolean,
  meter: Meter,
  mostMoves: number = MAX_MOVES - game.moves.length,
): Solution {
  const { status, cardsLeft, jokersLeft } = view(game);
  if (status === 'won') return { verdict: 'winnable', moves: [] };
  const spare = mostMoves - cardsLeft;
  if (status === 'lost' || spare < 0) return { verdict: 'unwinnable', moves: [] };

  const toMove = (step: number): TableMove =>
    step === DRAW ? 'draw' : step === JOKER ? 'joker' : (game.tableau[step] as Card);
  const jokers = useJokers ? jokersLeft : 0;
  for (const outcome of searchWithMoreJokers(toProblem(game), jokers, spare, meter)) {
    if (outcome === 'unknown') return { verdict: outcome, moves: [] };
    if (outcome !== 'unwinnable') return { verdict: 'winnable', moves: outcome.map(toMove) };
  }
  return { verdict: 'unwinnable', moves: [] };
}
