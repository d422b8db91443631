import { writeBoard } from './board.ts';
import type { Card } from './card.ts';
import type { Board } from './deal.ts';
import type { GameEvent } from './event.ts';
import type { Move, TableMove } from './move.ts';
import { setUp, type NewGame, type Setup } from './setup.ts';
import { rulesOf } from './house-rules.ts';

/**
 * An immutable game, hidden cards and all; a player is shown its `view`. Everything after `moves`
 * follows from the setup and the moves.
 */
export interface Game {
  readonly setup: Setup;
  /** Every move made, undos included. */
  readonly moves: readonly Move[];
  /** The opening position. */
  readonly board: Board;
  /** The slots that were empty before the first move. Only a game from `resumeGame` has any. */
  readonly gone?: readonly number[];
  /** The cards, draws and jokers that still stand. */
  readonly line: readonly TableMove[];
  /** What lies in each slot now. */
  readonly tableau: readonly (Card | null)[];
  /** Top card last. */
  readonly waste: readonly (Card | 'joker')[];
  /** Next card first. */
  readonly stock: readonly Card[];
  /** What every move did, in order. */
  readonly events: readonly GameEvent[];
}

export function newGame(wanted: NewGame): Game {
  const { setup, board } = setUp(wanted);
  const waste = board.waste ? [board.waste] : [];
  return {
    setup,
    moves: [],
    board,
    line: [],
    tableau: board.tableau,
    waste,
    stock: board.stock,
    events: [],
  };
}

/** The opening position as board text. */
export function formatBoard(game: Game): string {
  return writeBoard(rulesOf(game.setup), game.board);
}
