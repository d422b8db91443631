// The words about cells and moves. A card is named by its rank and place, and never by a suit.
import { cardLabel, DECK, rankOf } from '@longrun/engine';
import { locateSlot, nameAnyOfRank, namePlace, nameRank } from '@longrun/words';
import { say } from '@longrun/words/solve-my-game';
import { findWasteCell, isRank, type Cell, type Entry } from './entry.ts';

/** What the strip of words says: the thing to do, and a softer line under it. */
export interface Caption {
  readonly text: string;
  readonly note?: string;
  readonly isFault?: boolean;
}

const INDEXES = new Map(DECK.map((card) => [rankOf(card), cardLabel(card).slice(0, -1)]));

/** As on a card's corner: `A`, `10`. */
export function writeIndex(rank: number): string {
  return INDEXES.get(rank) ?? '';
}

export function nameCellPlace(entry: Entry, index: number): string {
  const number = index - findWasteCell(entry);
  if (number >= 0) return number === 0 ? say('place-waste') : say('place-stock', { number });
  const place = locateSlot(entry, index);
  return place.shape === 'columns' ? say('place-in-column', place) : namePlace(entry, index);
}

export function labelCell(entry: Entry, index: number, cell: Cell): string {
  const [state, rank] = isRank(cell) ? ['known', nameRank(cell)] : [cell, ''];
  return say('cell', { state, rank, place: nameCellPlace(entry, index) });
}

export function isDraw(entry: Entry, index: number): boolean {
  return index > findWasteCell(entry);
}

/** The move that takes a cell to the waste, as an instruction. */
export function describeMove(entry: Entry, index: number, cell: Cell | undefined): string {
  if (!isRank(cell)) return say('do-draw');
  return isDraw(entry, index)
    ? say('do-draw-known', { card: nameAnyOfRank(cell) })
    : say('do-play', { rank: nameRank(cell), place: namePlace(entry, index) });
}

export function formatChance(chance: number): string {
  return chance < 0.01 ? say('chance-tiny') : say('chance', { chance });
}
