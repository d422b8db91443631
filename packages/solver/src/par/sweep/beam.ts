import type { Worth } from '../worth.ts';
import { HALF, type CardBits } from './cards.ts';
import type { States } from './states.ts';

/** In `high`: the game's one joker has not been played. */
export const HAS_JOKER: number = 1 << HALF;

/** A run is guessed to go on for so many more cards, and a joker in hand to be worth as many. */
const LIKELY_RUN = 3;
/** More than there are entries, and than there are cards. */
const ENTRIES = 2 ** 20;
const CARDS = 64;

/**
 * The `width` most promising of some states with equally many cards and draws left: those that
 * have earned most, and of those the ones with most cards exposed.
 */
export function narrow(
  states: States,
  entries: Int32Array,
  width: number,
  cards: CardBits,
  worth: Worth,
): Int32Array {
  const joker = LIKELY_RUN * (LIKELY_RUN * worth.card + worth.anyCard) - worth.joker;
  const ranked = new Float64Array(entries.length);
  entries.forEach((entry, at) => {
    const [low = 0, high = 0] = [states.lows[entry], states.highs[entry]];
    const hope = (low >> HALF) * LIKELY_RUN * worth.card + (high & HAS_JOKER ? joker : 0);
    const promise = (states.values[entry] ?? 0) + cards.sumBonuses(low, high) + hope;
    ranked[at] = entry - (promise * CARDS + cards.countUncovered(low, high)) * ENTRIES;
  });
  return Int32Array.from(ranked.sort().subarray(0, width), (rank) => rank & (ENTRIES - 1));
}
