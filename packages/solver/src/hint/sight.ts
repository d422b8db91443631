import { DECK, fits, GameError, rulesOf } from '@longrun/engine';
import type { Card, TableMove, View } from '@longrun/engine';
import type { Position, FaceUpCards } from '../par/position.ts';
import { rankIndex, RANKS } from '../ranks.ts';

/** What a fair player knows. A face-down card is null in `tableau`, and listed in `faceDown`. */
export interface Sight extends FaceUpCards {
  readonly faceDown: readonly number[];
  /** In deck order, the cards that an unknown one may be. In a typed position some have gone. */
  readonly unseen: readonly Card[];
  readonly stock: number;
  /** What is known of the stock, next card first. Empty where nothing is. */
  readonly known: readonly (Card | null)[];
  readonly run: number;
  /** Infinity where there is no limit. */
  readonly jokers: number;
}

export interface StockOption {
  /** The stock's cards where the player knows them, next card first, and null where not. */
  readonly stock?: readonly (Card | null)[] | undefined;
}

function checkStock(stock: StockOption['stock'], view: View, shown: readonly unknown[]): void {
  if (stock === undefined) return;
  const isFresh = (card: Card | null, at: number): boolean =>
    card === null || (DECK.includes(card) && !shown.includes(card) && stock.indexOf(card) === at);
  if (Array.isArray(stock) && stock.length === view.stock && stock.every(isFresh)) return;
  throw new GameError('bad-options', '“stock” lists each card of the stock once, or null for it.', {
    reason: 'bad-stock',
  });
}

export function readSight(view: View, { stock }: StockOption): Sight {
  if (!Array.isArray((view as Partial<View> | null)?.legalMoves)) {
    throw new GameError('bad-options', 'A hint needs a view: call hint(view(game)).', {
      reason: 'no-view',
    });
  }
  const tableau = view.tableau.map(({ card }) => card);
  const shown = [...tableau, ...view.wastePile, view.waste];
  checkStock(stock, view, shown);
  const known = stock?.some((card) => card !== null) ? stock : [];
  const seen = new Set([...shown, ...known]);
  return {
    variant: rulesOf(view),
    tableau,
    top: view.waste,
    faceDown: view.tableau.flatMap(({ state }, slot) => (state === 'face-down' ? [slot] : [])),
    unseen: DECK.filter((card) => !seen.has(card)),
    stock: view.stock,
    known,
    run: view.run,
    jokers: view.jokersLeft === 'unlimited' ? Infinity : view.jokersLeft,
  };
}

export function toSight({ variant, tableau, top, stock, run, jokers }: Position): Sight {
  const faceDown = variant.slots.flatMap(({ coveredBy }, slot) =>
    variant.faceDown && coveredBy.some((cover) => tableau[cover]) ? [slot] : [],
  );
  const unseen = new Set([...stock, ...faceDown.map((slot) => tableau[slot])]);
  return {
    variant,
    tableau: tableau.map((card, slot) => (faceDown.includes(slot) ? null : card)),
    top,
    faceDown,
    unseen: DECK.filter((card) => unseen.has(card)),
    stock: stock.length,
    known: [],
    run,
    jokers,
  };
}

export function unseenByRank({ unseen }: Sight): Int32Array {
  const counts = new Int32Array(RANKS);
  for (const rank of unseen.map(rankIndex)) counts[rank] = (counts[rank] ?? 0) + 1;
  return counts;
}

/** The slots of the face-up cards that nothing covers. */
export function exposedSlots({ variant, tableau, faceDown }: Sight): number[] {
  const isLeft = (slot: number): boolean => tableau[slot] !== null || faceDown.includes(slot);
  return [...tableau.keys()].filter(
    (slot) => tableau[slot] && !variant.slots[slot]?.coveredBy.some(isLeft),
  );
}

/** Whether nothing is left to chance: no card is unknown, or all that are have one rank. */
export function isCertain({ unseen, faceDown, stock, known }: Sight): boolean {
  if (faceDown.length === 0 && known.filter((card) => card !== null).length === stock) return true;
  return new Set(unseen.map(rankIndex)).size <= 1;
}

/** Whether the order of the stock is all that is unknown, and none of it is known. */
export function isFaceUp({ faceDown, known }: Sight): boolean {
  return faceDown.length === 0 && known.length === 0;
}

/** The exposed cards that fit. */
export function listCards(sight: Sight): Card[] {
  return exposedSlots(sight)
    .map((slot) => sight.tableau[slot] as Card)
    .filter((card) => fits(sight.variant, card, sight.top));
}

export function listMoves(sight: Sight): TableMove[] {
  const moves: TableMove[] = listCards(sight);
  if (sight.stock > 0) moves.push('draw');
  if (sight.jokers > 0 && sight.top !== 'joker') moves.push('joker');
  return moves;
}
