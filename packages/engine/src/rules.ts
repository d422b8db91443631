import { rankOf, type Card } from './card.ts';
import type { Game } from './game.ts';
import { isCard, MAX_MOVES, type TableMove } from './move.ts';
import { rulesOf } from './house-rules.ts';
import type { Variant } from './variant.ts';

export type Status = 'playing' | 'stuck' | 'won' | 'lost';

export const ACE_TO_KING = 12;

export function isDeadKing({ kings }: Variant, top: Card): boolean {
  return kings === 'dead' && top.startsWith('K');
}

/** Whether a card may go onto a waste that has `top` on it. */
export function fits(variant: Variant, card: Card, top: Card | 'joker' | null): boolean {
  if (top === null || top === 'joker') return true;
  if (isDeadKing(variant, top)) return false;
  const gap = Math.abs(rankOf(card) - rankOf(top));
  return gap === 1 || (variant.wrap && gap === ACE_TO_KING);
}

export function readWasteTop(game: Game): Card | 'joker' | null {
  return game.waste.at(-1) ?? null;
}

export function isExposed(game: Game, slot: number): boolean {
  const covers = rulesOf(game.setup).slots[slot]?.coveredBy ?? [];
  return covers.every((cover) => game.tableau[cover] === null);
}

export function countJokersLeft({ setup, waste }: Game): number | 'unlimited' {
  if (setup.jokers === 'unlimited') return 'unlimited';
  return waste.includes('joker') ? 0 : setup.jokers;
}

/** The number of cards played since the last draw or joker. */
export function measureRun({ line }: Game): number {
  return line.length - 1 - line.findLastIndex((move) => !isCard(move));
}

export function isCleared(game: Game): boolean {
  return game.tableau.every((card) => card === null);
}

function isResigned(game: Game): boolean {
  return game.moves.at(-1) === 'resign';
}

function takesMoves(game: Game): boolean {
  return !isResigned(game) && !isCleared(game) && game.moves.length < MAX_MOVES;
}

export function canUndo(game: Game): boolean {
  return game.setup.undo && game.line.length > 0 && takesMoves(game);
}

/** The cards that fit, then `draw` and `joker` if they are on offer. Undo and resign are not listed. */
export function legalMoves(game: Game): TableMove[] {
  if (!takesMoves(game)) return [];
  const variant = rulesOf(game.setup);
  const top = readWasteTop(game);
  const moves: TableMove[] = game.tableau.filter(
    (card, slot): card is Card =>
      card !== null && fits(variant, card, top) && isExposed(game, slot),
  );
  if (game.stock.length > 0) moves.push('draw');
  if (countJokersLeft(game) !== 0 && top !== 'joker') moves.push('joker');
  return moves;
}

export function findStatus(game: Game): Status {
  if (isCleared(game)) return 'won';
  if (isResigned(game)) return 'lost';
  if (game.moves.length >= MAX_MOVES) return 'stuck';
  if (game.stock.length > 0) return 'playing';
  const moves = legalMoves(game);
  if (moves.some(isCard)) return 'playing';
  return moves.length > 0 || canUndo(game) ? 'stuck' : 'lost';
}

/** Whether the status is final. */
export function isOver(status: Status): boolean {
  return status === 'won' || status === 'lost';
}
