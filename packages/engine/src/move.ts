import { parseCard, plainText, type Card } from './card.ts';
import { clipValue, GameError, quote } from './error.ts';

/** A move that changes the table, and that an undo can take back. */
export type TableMove = Card | 'draw' | 'joker';

export type Move = TableMove | 'undo' | 'resign';

/** After this many moves a game is stuck, and takes only `resign`. */
export const MAX_MOVES = 2000;

const WORDS = ['draw', 'joker', 'undo', 'resign'] as const;
const MAX_MOVE_LENGTH = 32;

export function isCard(move: Move): move is Card {
  return move.length === 2;
}

function readMove(text: string): Move | undefined {
  return (
    WORDS.find((word) => word === text) ??
    parseCard(text) ??
    WORDS.find((word) => word === plainText(text).trim().toLowerCase())
  );
}

/** Reads a move in any letter case; a card may have `10` for `T` or a suit symbol. */
export function parseMove(text: string): Move {
  const move = typeof text === 'string' && text.length <= MAX_MOVE_LENGTH && readMove(text);
  if (move) return move;
  const given = clipValue(text);
  throw new GameError(
    'unknown-move',
    `A move is a card such as 7H, or draw, joker, undo or resign, not ${quote(given)}.`,
    { reason: 'unknown-move', given },
  );
}
