// A way to play every remnant, found in one pass. It takes each draw to come afresh from the unseen
// ranks, and the game to end by chance at any draw. Neither is true, so it serves only to play out
// trial games and to say which runs deserve them.
import type { Scheme } from '@longrun/scoring';
import { lowestBit, rankIndex, RANKS as RANK_COUNT } from '../../ranks.ts';
import { FOR_THE_WIN } from '../rating.ts';
import { findShape } from '../../shape.ts';
import { unseenByRank, type Sight } from '../sight.ts';
import { SLOT_BITS as GRAPH_SLOT_BITS, type Graph } from './graph.ts';

// The compiler folds a module's own constants into a loop, but not imported ones.
const RANKS = RANK_COUNT;
const SLOT_BITS = GRAPH_SLOT_BITS;
const SLOT_MASK = (1 << SLOT_BITS) - 1;

/** The odds that the game ends at a draw. */
const ENDING = { win: 0.25, score: 0.14 };
/** The cards that a win is taken to leave in the stock. */
const SPARE_STOCK = 8;

/** A value's lowest bits are free for the number of a play, so that the greatest names its own. */
const PLAY_BITS = 5;
const PLAY_MASK = (1 << PLAY_BITS) - 1;
/** Without those bits, a value for each card of the deck still adds up within 32. */
const MOST_VALUE = 2 ** 25;
/** No joker has this value: none earns points. */
const NO_JOKER = 1;

export interface Policy {
  /** By remnant times 13 plus the rank drawn: the remnant at which the run should end. */
  readonly ends: Int32Array;
  /** By remnant, once a run has ended. */
  readonly values: Int32Array;
  /** By top of the waste: a bit for each rank that fits. */
  readonly fitting: Int32Array;
  /** By slot. */
  readonly ranks: Uint8Array;
  /** By length: the points of a run. */
  readonly runs: Int32Array;
  /** The value of a point. */
  readonly unit: number;
  /** The value of stopping at a remnant is this, less that of what the remnant holds. */
  readonly stopped: number;
}

// Fixed arrays are much quicker to index than ones that are passed in.
/** By slot, from the lowest bit: its rank, the two tops that it fits on, and a bit for each. */
const faces = /* @__PURE__ */ new Int32Array(1 << SLOT_BITS);
/** The unseen cards of each rank, and of each set of ranks. */
const copies = /* @__PURE__ */ new Int32Array(RANKS);
const setCopies = /* @__PURE__ */ new Uint8Array(1 << RANKS);
/** For this remnant: the best value by top, and where the run ends by play. Play 0 is none. */
const best = /* @__PURE__ */ new Int32Array(16);
const playEnds = /* @__PURE__ */ new Int32Array(1 << PLAY_BITS);

function makePolicy({ arena, count }: Graph, { variant, tableau }: Sight, scheme: Scheme): Policy {
  const size = variant.slots.length;
  const runs = Int32Array.from(
    { length: size + 1 },
    (_, cards) => (scheme.card * cards * (cards + 1)) / 2 + scheme.cardOffset * cards,
  );
  // From the rules alone, so that a value is the same whichever tableau the graph was built for.
  const bonuses = scheme.peaks.reduce((sum, points) => sum + points, scheme.win);
  const owed = 1 + bonuses + scheme.group * variant.groups.length - scheme.cardLeft * size;
  const spare = scheme.stockCard * SPARE_STOCK;
  const unit = Math.floor(MOST_VALUE / (owed + spare + (runs[size] ?? 0))) << PLAY_BITS;
  const [ends, values] = [arena(Int32Array, count * RANKS), arena(Int32Array, count)];
  const ranks = Uint8Array.from(tableau, rankIndex);
  const { fitting } = findShape(variant);
  values[0] = (owed + spare) * unit;
  return { ends, values, fitting, ranks, runs, unit, stopped: owed * unit };
}

function loadCards({ ranks, fitting }: Policy, sight: Sight): void {
  const tops = [...copies.keys()];
  ranks.forEach((rank, slot) => {
    // Nothing reads what is put at the spare top.
    const [a = RANKS, b = RANKS] = tops.filter((top) => ((fitting[top] ?? 0) >> rank) & 1);
    faces[slot] = rank | (a << 4) | (b << 8) | (((1 << a) | (1 << b)) << 12);
  });
  copies.set(unseenByRank(sight));
  for (let set = 1; set < setCopies.length; set++) {
    setCopies[set] = (setCopies[set & (set - 1)] ?? 0) + (copies[lowestBit(set)] ?? 0);
  }
}

/** Without a branch, since which is greater cannot be foreseen. */
function pickGreater(a: number, b: number): number {
  const gap = (a - b) | 0;
  return (a - (gap & (gap >> 31))) | 0;
}

/**
 * `ending` weighs the end of the game against each unseen card, and `joker` is the value of buying
 * a way on from there.
 */
function fillPolicy(
  { count, starts, plays, cards, owed }: Graph,
  { ends, values, runs, unit, stopped }: Policy,
  ending: number,
  joker: number,
): void {
  const paysRuns = runs[1] !== 0;
  for (let remnant = 1, at = 0; remnant < count; remnant++) {
    let useful = 0;
    let stop = (stopped - Math.imul(owed[remnant] ?? 0, unit)) | 0;
    playEnds[0] = remnant;
    for (let place = 1, last = starts[remnant + 1] ?? 0; at < last; at++, place++) {
      const play = plays[at] ?? 0;
      const face = faces[play & SLOT_MASK] ?? 0;
      const end = ends[(Math.imul(play >> SLOT_BITS, RANKS) + (face & 15)) | 0] ?? 0;
      let value = (values[end] ?? 0) | place;
      if (paysRuns) value += Math.imul(runs[(cards[remnant] ?? 0) - (cards[end] ?? 0)] ?? 0, unit);
      if (joker !== NO_JOKER) stop = pickGreater(stop, value + joker);
      playEnds[place & PLAY_MASK] = end;
      best[(face >> 4) & 15] = pickGreater(best[(face >> 4) & 15] ?? 0, value);
      best[(face >> 8) & 15] = pickGreater(best[(face >> 8) & 15] ?? 0, value);
      useful |= face;
    }
    let sum = 0;
    for (let top = 0; top < RANKS; top++) {
      sum = (sum + Math.imul(copies[top] ?? 0, (best[top] ?? 0) >> PLAY_BITS)) | 0;
    }
    const weight = ending + (setCopies[(useful >> 12) & ((1 << RANKS) - 1)] ?? 0);
    const value = ((sum + ending * (stop >> PLAY_BITS)) / weight) << PLAY_BITS;
    values[remnant] = value;
    for (let top = 0, row = Math.imul(remnant, RANKS); top < RANKS; top++) {
      const found = best[top] ?? 0;
      // Where waiting for another draw is worth more, the mask makes it play 0.
      ends[(row + top) | 0] = playEnds[found & PLAY_MASK & ((value - found) >> 31)] ?? 0;
      best[top] = 0;
    }
  }
}

export function findPolicy(graph: Graph, sight: Sight, scheme: Scheme): Policy {
  const policy = makePolicy(graph, sight, scheme);
  loadCards(policy, sight);
  const ending = sight.unseen.length * (scheme === FOR_THE_WIN ? ENDING.win : ENDING.score);
  fillPolicy(
    graph,
    policy,
    ending,
    sight.jokers === Infinity ? scheme.joker * policy.unit : NO_JOKER,
  );
  return policy;
}
