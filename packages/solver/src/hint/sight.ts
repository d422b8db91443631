import { DECK, rulesOf, type Card, type View } from '@longrun/engine';
import type { Position, Table } from '../par/position.ts';
import { rankIndex, RANKS } from '../ranks.ts';

/** What a fair player knows. A face-down card is null in `tableau`, and listed in `faceDown`. */
export interface Sight extends Table {
  readonly faceDown: readonly number[];
  /** The cards of the stock and the face-down ones together, in deck order. */
  readonly unseen: readonly Card[];
  readonly stock: number;
  readonly run: number;
  /** Infinity where there is no limit. */
  readonly jokers: number;
}

export function sightOfView(view: View): Sight {
  const tableau = view.tableau.map(({ card }) => card);
  const seen = new Set([...tableau, ...view.wastePile]);
  return {
    variant: rulesOf(view),
    tableau,
    top: view.waste,
    faceDown: view.tableau.flatMap(({ state }, slot) => (state === 'face-down' ? [slot] : [])),
    unseen: DECK.filter((card) => !seen.has(card)),
    stock: view.stock,
    run: view.run,
    jokers: view.jokersLeft === 'unlimited' ? Infinity : view.jokersLeft,
  };
}

export function sightOfPosition({ variant, tableau, top, stock, run, jokers }: Position): Sight {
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
export function exposedSlots({ variant, tableau }: Table): number[] {
  return variant.slots.flatMap(({ coveredBy }, slot) =>
    tableau[slot] && coveredBy.every((cover) => !tableau[cover]) ? [slot] : [],
  );
}

/** Whether nothing is left to chance: any unseen cards are all of one rank. */
export function isCertain({ unseen }: Sight): boolean {
  return new Set(unseen.map(rankIndex)).size <= 1;
}
