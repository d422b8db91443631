// The cards of a game played elsewhere, by rank alone, as far as they have been entered.
import { toRulesChoice, DECK, rankOf, rulesOf } from '@longrun/engine';
import type { Card, Position, RulesChoice } from '@longrun/engine';

/** A rank from 1 to 13, or what stands in place of one. A blank is still to be entered. */
export type Cell = number | 'blank' | 'unseen' | 'gone';

/** What happened since the cards were entered: a cell went to the waste, or was first seen. */
export type Step = { readonly moved: number } | { readonly saw: number };

export interface Entry extends RulesChoice {
  /** The tableau's slots, then the waste's top card, then what is left of the stock. */
  readonly cells: readonly Cell[];
  /** The ranks under the waste's top card, where pasted text listed them. */
  readonly buried: readonly number[];
  readonly steps: readonly Step[];
}

export const RANKS: readonly number[] = [...new Set(DECK.map(rankOf))];
export const SUITS = 4;

export function isRank(cell: Cell | undefined): cell is number {
  return typeof cell === 'number';
}

export function findWasteCell(rules: RulesChoice): number {
  return rulesOf(rules).slots.length;
}

/** With `faceUpOnly`, whatever lies face down in this game starts as unseen. */
export function beginEntry(choice: RulesChoice, faceUpOnly: boolean): Entry {
  const { slots, faceDown, firstWaste, stock } = rulesOf(choice);
  const start = (hidden: boolean): Cell => (faceUpOnly && hidden ? 'unseen' : 'blank');
  const waste = firstWaste === 'dealt' ? 'blank' : firstWaste ? rankOf(firstWaste) : 'gone';
  const cells: Cell[] = [
    ...slots.map(({ coveredBy }) => start(faceDown && coveredBy.length > 0)),
    waste,
    ...Array<Cell>(stock).fill(start(true)),
  ];
  return { ...toRulesChoice(choice), cells, buried: [], steps: [] };
}

export function copyPosition(position: Position): Entry {
  const { tableau, waste, stock } = position;
  const read = (card: Card | 'unseen' | null | undefined): Cell =>
    !card ? 'gone' : card === 'unseen' ? card : rankOf(card);
  const cells = [...tableau, waste.at(-1), ...stock].map(read);
  return { ...toRulesChoice(position), cells, buried: waste.slice(0, -1).map(rankOf), steps: [] };
}

export function hasCards(entry: Entry): boolean {
  const { cells } = beginEntry(entry, false);
  return entry.cells.some((cell, index) => isRank(cell) && cell !== cells[index]);
}

export function countRank({ cells, buried }: Entry, rank: number): number {
  return [...cells, ...buried].filter((cell) => cell === rank).length;
}

export function findFifth(entry: Entry): number | undefined {
  return RANKS.find((rank) => countRank(entry, rank) > SUITS);
}

/** Once 51 cards are known, the last fills itself. It is never stored, so it follows corrections. */
export function fillLastCard(entry: Entry): readonly Cell[] {
  const { cells, buried } = entry;
  const known = cells.filter(isRank).length + buried.length;
  const last = RANKS.find((rank) => countRank(entry, rank) < SUITS);
  if (known !== DECK.length - 1 || last === undefined || findFifth(entry)) return cells;
  return cells.map((cell) => (cell === 'blank' || cell === 'unseen' ? last : cell));
}

/** The cells in the order of board text: each row or column, the waste, then the stock. */
export function listInOrder(entry: Entry): number[] {
  const piles = [...entry.cells.keys()].slice(findWasteCell(entry));
  return [...rulesOf(entry).lines.flat(), ...piles];
}

/** Whether the cell's card lies face up in any game, so that it cannot be left unseen. */
export function isInSight(entry: Entry, index: number): boolean {
  const slot = rulesOf(entry).slots[index];
  if (!slot) return index === findWasteCell(entry);
  return slot.coveredBy.every((cover) => entry.cells[cover] === 'gone');
}
