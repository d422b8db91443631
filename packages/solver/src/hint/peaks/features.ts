// A position as small patterns, each the number of a row of the network's weights. No pattern
// names a rank, so what is learnt holds for every rotation of the ranks.
import type { Variant } from '@longrun/engine';
import { lowestBit, RANKS } from '../../ranks.ts';
import { MOST_MARKS, readMarks } from './marks.ts';
import { DRAWING, ROLES, type Peaks } from './peaks.ts';

const PEAK_SHAPES = 42;
const LONGEST_CHAIN = 6;

// The stock's size and the number of cards left are both features and contexts.
const STOCK = 0;
const CARDS = STOCK + 24 * 2;
const FACE_DOWN = CARDS + 29;
export const CONTEXT_KINDS: number = FACE_DOWN + 19;
export const CONTEXTS = 3;

const SLACK = CARDS + 29;
const JOKER = SLACK + 52;
const HIT_CHANCE = JOKER + 24 + 29;
const SHAPE = HIT_CHANCE + 17;
const TOP = SHAPE + PEAK_SHAPES * 2;
const CHAIN = TOP + 9 * 2 * 3;
const IN_CHAIN = CHAIN + (LONGEST_CHAIN + 1) * 2;
const TURNING = IN_CHAIN + ROLES * 3;
export const FEATURES: number = TURNING + 3 * 3;

/** More than any position has. */
const MOST_FEATURES = 32;

/** What the network is told of a position. */
export class Description {
  readonly features: Int32Array = new Int32Array(MOST_FEATURES);
  featureCount = 0;
  readonly marks: Int32Array = new Int32Array(MOST_MARKS);
  markCount = 0;
  /** How far the game has come, which every rank's detectors are told. */
  readonly contexts: Int32Array = new Int32Array(CONTEXTS);
  stock = 0;

  add(feature: number): void {
    this.features[this.featureCount++] = feature;
  }
}

/** The slots of each peak, the right one mirrored, and the left again read from the other side. */
function peakSlots({ slots }: Variant): number[][] {
  const summits = slots.filter(({ row }) => row === 0);
  return summits.map((summit, peak) =>
    slots
      .map(({ x, row }, slot) => ({ slot, row, x: (x - summit.x) * (peak === 2 ? -1 : 1) }))
      .filter(({ x, row }) => Math.abs(x) <= row / 2)
      .sort((a, b) => a.row - b.row || a.x - b.x)
      .map(({ slot }) => slot),
  );
}

export class Describer {
  readonly #peaks: Int32Array;
  /** From a peak's cards, as ten bits, to the number of its shape. */
  readonly #shapes = new Uint8Array(1024);
  /** By rank: the cards exposed, and the fewest plays that reach one. */
  readonly #exposed = new Int32Array(RANKS);
  readonly #distance = new Int32Array(RANKS);

  constructor(variant: Variant) {
    const peaks = peakSlots(variant);
    const [first = []] = peaks;
    this.#peaks = Int32Array.from(peaks.flat());
    for (let cards = 0, shapes = 0; cards < this.#shapes.length; cards++) {
      const has = (slot: number): boolean => ((cards >> first.indexOf(slot)) & 1) === 1;
      const possible = first.every(
        (slot) => has(slot) || !variant.slots[slot]?.coveredBy.some(has),
      );
      if (possible) this.#shapes[cards] = shapes++;
    }
  }

  /** Describes a position in which a card is about to be seen. */
  describe(game: Peaks, into: Description): void {
    const { ranks, fitting, unseen, unseenCards, left, stock, cardsLeft, top } = game;
    const drawing = top === DRAWING;
    into.stock = stock;
    into.markCount = readMarks(game, into.marks);
    into.featureCount = 0;
    into.add((into.contexts[0] = STOCK + stock * 2 + Number(drawing)));
    into.add((into.contexts[1] = CARDS + cardsLeft));
    into.contexts[2] = FACE_DOWN + unseenCards - stock;
    into.add(SLACK + 28 + stock - cardsLeft);
    if (game.jokers > 0) {
      into.add(JOKER + stock);
      into.add(JOKER + 24 + cardsLeft);
    }
    for (let peak = 0; peak < 3; peak++) {
      let cards = 0;
      for (let card = 0; card < 10; card++) {
        cards |= ((left >> (this.#peaks[peak * 10 + card] ?? 0)) & 1) << card;
      }
      into.add(SHAPE + (this.#shapes[cards] ?? 0) * 2 + (peak & 1));
    }

    let useful = 0;
    for (let rest = game.exposed; rest !== 0; rest &= rest - 1) {
      useful |= fitting[ranks[lowestBit(rest)] ?? 0] ?? 0;
    }
    let hits = 0;
    for (let rank = 0; rank < RANKS; rank++) hits += (unseen[rank] ?? 0) * ((useful >> rank) & 1);
    into.add(HIT_CHANCE + (((16 * hits) / unseenCards) | 0));
    if (!drawing) this.#describeRun(game, into);
  }

  /** How the run might go on, from the cards in sight or from those about to be turned up. */
  #describeRun(game: Peaks, into: Description): void {
    const { ranks, unseen, top, turning } = game;
    const exposed = this.#exposed;
    const distance = this.#distance;
    for (let rank = 0; rank < RANKS; rank++) exposed[rank] = distance[rank] = 0;
    for (let rest = game.exposed; rest !== 0; rest &= rest - 1) {
      const rank = ranks[lowestBit(rest)] ?? 0;
      exposed[rank] = (exposed[rank] ?? 0) + 1;
    }
    const below = (top + RANKS - 1) % RANKS;
    const above = (top + 1) % RANKS;
    const second = Math.min(1, turning & (turning - 1));
    const sides = Math.min(1, exposed[below] ?? 0) + Math.min(1, exposed[above] ?? 0);
    into.add(TOP + (((unseen[below] ?? 0) + (unseen[above] ?? 0)) * 2 + second) * 3 + sides);
    into.add(CHAIN + this.#chainFrom(top, 0) * 2 + second);
    for (let rest = game.exposed; rest !== 0; rest &= rest - 1) {
      const plays = distance[ranks[lowestBit(rest)] ?? 0] ?? 0;
      if (plays > 0)
        into.add(IN_CHAIN + game.findRole(lowestBit(rest)) * 3 + Math.min(2, plays - 1));
    }
    for (let rest = turning; rest !== 0; rest &= rest - 1) {
      into.add(TURNING + game.findRole(lowestBit(rest)));
    }
  }

  /** The longest run among the exposed cards. Notes how soon each rank can be reached. */
  #chainFrom(top: number, length: number): number {
    let longest = length;
    for (let step = 1; step < RANKS && length < LONGEST_CHAIN; step += RANKS - 2) {
      const rank = (top + step) % RANKS;
      const cards = this.#exposed[rank] ?? 0;
      if (cards === 0) continue;
      this.#distance[rank] = Math.min(this.#distance[rank] || LONGEST_CHAIN, length + 1);
      this.#exposed[rank] = cards - 1;
      longest = Math.max(longest, this.#chainFrom(rank, length + 1));
      this.#exposed[rank] = cards;
    }
    return longest;
  }
}
