import { DECK, fits, type Card, type Variant } from '@longrun/engine';
import { takeAny, type Choose } from '../choices.ts';
import type { Level } from './levels.ts';
import type { CardsInPlay } from './tree.ts';

/** The end of a game that has no beginning yet. */
export interface Ending extends CardsInPlay {
  /** The empty slots, in an order in which they could have been cleared. */
  readonly cleared: readonly number[];
  /** The cards that are not in play. */
  readonly unused: readonly Card[];
}

/** Every slot, each after those that cover it. */
function orderSlots({ slots }: Variant, choose: Choose): number[] {
  const waiting = slots.map((_, slot) => slot);
  const gone = slots.map(() => false);
  const isGone = (slot: number): boolean => gone[slot] === true;
  const isExposed = (slot: number): boolean => slots[slot]?.coveredBy.every(isGone) === true;
  return slots.map(() => {
    const slot = takeAny(waiting, choose, isExposed) as number;
    gone[slot] = true;
    return slot;
  });
}

/**
 * Lays the cards along a random winning line, since few endings of real deals can be won at all.
 * Null if the deck has no card to go on with.
 */
export function dealEnding(rules: Variant, level: Level, choose: Choose): Ending | null {
  const cleared = orderSlots(rules, choose);
  const toFill = cleared.splice(-level.mostCards);
  const unused = [...DECK];
  const tableau = rules.slots.map((): Card | null => null);
  const stock: Card[] = [];
  const top = takeAny(unused, choose) as Card;
  let waste = top;
  for (const [filled, slot] of toFill.entries()) {
    // Spreads the draws evenly over the line, which ends with a card.
    const isDrawNext = (draws: number): boolean =>
      choose(draws + toFill.length - filled - 1) < draws;
    while (isDrawNext(level.stock - stock.length)) {
      waste = takeAny(unused, choose) as Card;
      stock.push(waste);
    }
    const card = takeAny(unused, choose, (each) => fits(rules, each, waste));
    if (!card) return null;
    tableau[slot] = waste = card;
  }
  return { rules, tableau, top, stock, cleared, unused };
}
