// A fair, fallible player, whose results measure how hard a deal is. Any change to how it plays
// needs new thresholds: run the package's `thresholds` script.
import type { Problem } from './problem.ts';
import { findShape } from '../shape.ts';

const PLAYOUTS = 200;
const SEED = 0x2545f491;

/** How many further cards of a run the player looks ahead. */
const FORESIGHT = 3;

// What the player likes about a card, and how much chance may add to that.
const FOR_EACH_FOLLOWER = 4;
const FOR_EACH_ROW = 2;
const NOISE = 8;

/** More than all playouts together can clear, so that cards only break ties between wins. */
const WIN = 52 * PLAYOUTS + 1;

/** Higher is easier: the wins in 200 seeded playouts, and then the cards that they cleared. */
export function measureEase({ variant, tableau, top: firstTop, stock }: Problem): number {
  const { slots, faceDown } = variant;
  const { fitting, beneath } = findShape(variant);
  const allCovers = Int8Array.from(slots, ({ coveredBy }) => coveredBy.length);
  const covers = new Int8Array(slots.length);
  // The exposed cards are the first `count` of these.
  const exposed = new Int8Array(slots.length);
  let count = 0;
  let random = SEED;

  function drawNoise(): number {
    random ^= random << 13;
    random ^= random >>> 17;
    random ^= random << 5;
    return (random >>> 0) * (NOISE / 2 ** 32);
  }

  function fitsOn(top: number, slot: number): boolean {
    return (((fitting[top] ?? 0) >> (tableau[slot] ?? 0)) & 1) === 1;
  }

  function uncover(slot: number): void {
    for (const under of beneath[slot] ?? []) {
      covers[under] = (covers[under] ?? 0) - 1;
      if (covers[under] === 0) exposed[count++] = under;
    }
  }

  /** The most cards, up to `depth`, that the player can see following the one at `place`. */
  function runAfter(place: number, depth: number): number {
    const slot = exposed[place] ?? 0;
    const before = count;
    exposed[place] = exposed[--count] ?? 0;
    if (!faceDown) uncover(slot);
    let longest = 0;
    for (let next = 0; next < count && longest < depth; next++) {
      if (!fitsOn(tableau[slot] ?? 0, exposed[next] ?? 0)) continue;
      longest = Math.max(longest, depth === 1 ? 1 : 1 + runAfter(next, depth - 1));
    }
    if (!faceDown)
      for (const under of beneath[slot] ?? []) covers[under] = (covers[under] ?? 0) + 1;
    count = before;
    exposed[count - 1] = exposed[place] ?? 0;
    exposed[place] = slot;
    return longest;
  }

  /** The place of the card to play on `top`, or -1 if none fits. */
  function choose(top: number): number {
    let choice = -1;
    let best = -1;
    for (let place = 0; place < count; place++) {
      const slot = exposed[place] ?? 0;
      if (!fitsOn(top, slot)) continue;
      const liking =
        FOR_EACH_FOLLOWER * runAfter(place, FORESIGHT) +
        FOR_EACH_ROW * (slots[slot]?.row ?? 0) +
        drawNoise();
      if (liking > best) [choice, best] = [place, liking];
    }
    return choice;
  }

  function playout(): number {
    covers.set(allCovers);
    count = 0;
    for (let slot = 0; slot < slots.length; slot++) if (covers[slot] === 0) exposed[count++] = slot;
    let cleared = 0;
    let drawn = 0;
    for (let top = firstTop; count > 0;) {
      const place = choose(top);
      if (place < 0) {
        if (drawn === stock.length) return cleared;
        top = stock[drawn++] ?? 0;
        continue;
      }
      const slot = exposed[place] ?? 0;
      exposed[place] = exposed[--count] ?? 0;
      uncover(slot);
      top = tableau[slot] ?? 0;
      cleared++;
    }
    return WIN + cleared;
  }

  let total = 0;
  for (let round = 0; round < PLAYOUTS; round++) total += playout();
  return total;
}
