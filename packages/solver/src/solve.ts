import { GameError, MAX_MOVES, view, type Card, type Game, type TableMove } from '@longrun/engine';
import { budgetOf } from './par/budget.ts';
import {
  DRAW,
  JOKER,
  puzzleOf,
  WILD,
  type Meter,
  type Outcome,
  type Puzzle,
} from './verdict/puzzle.ts';
import { searchStock } from './verdict/stock-search.ts';
import { searchWalk } from './verdict/walk-search.ts';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

export interface Solution {
  readonly verdict: Verdict;
  /** A winning line from the game's present position. Empty without one. */
  readonly moves: TableMove[];
}

interface SolveOptions {
  /** The most positions to search before the verdict is `unknown`. */
  readonly budget?: number | undefined;
  /** Whether the line may play the jokers that the game has left. It does so only if it must. */
  readonly useJokers?: boolean | undefined;
}

export const DEFAULT_BUDGET = 50_000_000;

/**
 * The searches to try in turn, each allowing more jokers than the last. `spare` is how many draws
 * and jokers the limit on a game's moves leaves room for.
 */
function* attempts(
  puzzle: Puzzle,
  jokers: number | 'unlimited',
  spare: number,
  meter: Meter,
): Generator<Outcome> {
  if (puzzle.variant.stock === 0) {
    yield searchWalk(puzzle, meter);
    return;
  }
  const withStock = (stock: readonly number[]): Puzzle => ({ ...puzzle, stock });
  yield searchStock(withStock(puzzle.stock.slice(0, spare)), 0, meter);
  if (jokers === 0 || spare === 0) return;
  yield searchStock(withStock(puzzle.stock.slice(0, spare - 1)), 1, meter);
  if (jokers === 1) return;
  // A joker for each card always wins. Where moves are short, a joker is never worse than a draw.
  const cards = puzzle.tableau.filter((rank) => rank >= 0).length;
  const wild = Array<number>(Math.min(cards, spare)).fill(WILD);
  const drawn = puzzle.stock.slice(0, spare - wild.length);
  yield searchStock(withStock([...drawn, ...wild]), 0, meter);
}

/** Proves whether the tableau can still be cleared, with every card known and without an undo. */
export function solve(game: Game, options: SolveOptions = {}): Solution {
  const { useJokers = false } = options;
  const budget = budgetOf(options) ?? DEFAULT_BUDGET;
  if (typeof useJokers !== 'boolean') {
    throw new GameError('bad-options', '“useJokers” is true or false.', {
      reason: 'bad-use-jokers',
    });
  }
  return solveWithin(game, useJokers, { left: budget });
}

export function solveWithin(game: Game, useJokers: boolean, meter: Meter): Solution {
  const { status, cardsLeft, jokersLeft } = view(game);
  if (status === 'won') return { verdict: 'winnable', moves: [] };
  const spare = MAX_MOVES - game.moves.length - cardsLeft;
  if (status === 'lost' || spare < 0) return { verdict: 'unwinnable', moves: [] };

  const moveOf = (step: number): TableMove =>
    step === DRAW ? 'draw' : step === JOKER ? 'joker' : (game.tableau[step] as Card);
  const jokers = useJokers ? jokersLeft : 0;
  for (const outcome of attempts(puzzleOf(game), jokers, spare, meter)) {
    if (outcome === 'unknown') return { verdict: outcome, moves: [] };
    if (outcome !== 'unwinnable') return { verdict: 'winnable', moves: outcome.map(moveOf) };
  }
  return { verdict: 'unwinnable', moves: [] };
}
