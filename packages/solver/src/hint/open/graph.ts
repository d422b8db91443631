import type { Scheme } from '@longrun/scoring';
import { openArena, type Arena } from '../../par/arena.ts';
import type { FaceUpCards } from '../../par/position.ts';
import { findShape } from '../../shape.ts';

/** Seven columns of five, which is what the arena holds of a graph and its policy. */
const MOST_REMNANTS = 280_000;

/** A play holds its next remnant above this many bits, which hold its slot. */
export const SLOT_BITS = 6;
export const SLOT_MASK: number = (1 << SLOT_BITS) - 1;

/**
 * Every remnant of a face-up tableau, that is every set of cards that can be left, and the plays
 * between them. Remnant 0 is the cleared one and the last is the tableau itself. It is built in a
 * few milliseconds, for each new stock, where par's `Remnants` is built once and knows more.
 */
export interface Graph {
  readonly arena: Arena;
  readonly count: number;
  /** Where each remnant's plays begin, and one more entry for the end. Higher slots come first. */
  readonly starts: Int32Array;
  readonly plays: Int32Array;
  /** By remnant: its cards, and the points for cards, groups, peaks and the win that it holds. */
  readonly cards: Uint8Array;
  readonly owed: Int32Array;
}

/** The remnants from the last step's `end` to this one's have `slot` as their highest card. */
interface SlotRange {
  readonly slot: number;
  readonly beneath: readonly number[];
  readonly end: number;
}

/**
 * Deals the cards again. Each makes a copy of every remnant so far that has all the cards beneath
 * it, and `sources` notes the original. A slot's bit is used again 32 slots on, two rows too late
 * to be missed.
 */
function listRemnants(
  table: FaceUpCards,
  sets: Int32Array,
  sources: Int32Array,
): SlotRange[] | null {
  const { beneath: below } = findShape(table.variant);
  const steps: SlotRange[] = [];
  let end = 1;
  for (const [slot, card] of table.tableau.entries()) {
    if (!card) continue;
    const beneath = below[slot]?.filter((other) => table.tableau[other]) ?? [];
    const needed = beneath.reduce((bits, other) => bits | (1 << other), 0);
    for (let remnant = 0, known = end; remnant < known; remnant++) {
      const set = (sets[remnant] = (sets[remnant] ?? 0) & ~(1 << slot));
      if ((set & needed) !== needed) continue;
      if (end === sets.length) return null;
      sets[end] = set | (1 << slot);
      sources[end++] = remnant;
    }
    steps.push({ slot, beneath, end });
  }
  return steps;
}

/** A copy has its source's plays, but for the cards that the new one covers, and one more. */
function linkRemnants(
  graph: Graph,
  steps: SlotRange[],
  sources: Int32Array,
  copies: Int32Array,
): void {
  const { starts, plays, cards } = graph;
  const [bits, mask] = [SLOT_BITS, SLOT_MASK];
  let [remnant, used] = [1, 0];
  for (const { slot, beneath, end } of steps) {
    const [left = -1, right = -1] = beneath;
    for (; remnant < end; remnant++) {
      const source = sources[remnant] ?? 0;
      copies[source] = remnant;
      cards[remnant] = (cards[source] ?? 0) + 1;
      plays[used++] = (source << bits) | slot;
      for (let at = starts[source] ?? 0, last = starts[source + 1] ?? 0; at < last; at++) {
        const play = plays[at] ?? 0;
        const other = play & mask;
        if (other === left || other === right) continue;
        plays[used++] = ((copies[play >> bits] ?? 0) << bits) | other;
      }
      starts[remnant + 1] = used;
    }
  }
}

/** A group stands as long as one of its cards that cover nothing does. */
function priceRemnants(
  { arena, count, owed }: Graph,
  steps: SlotRange[],
  sources: Int32Array,
  { variant }: FaceUpCards,
  scheme: Scheme,
): void {
  const tops = steps.filter(({ beneath }) => beneath.length === 0).map(({ slot }) => slot);
  const findBits = (slots: readonly number[]): number =>
    tops.reduce((bits, top, at) => bits | (Number(slots.includes(top)) << at), 0);
  const standing = arena(Int32Array, count);
  let remnant = 1;
  for (const { slot, end } of steps) {
    const own = findBits([slot]);
    const group = findBits(variant.groups.find((members) => members.includes(slot)) ?? []);
    for (; remnant < end; remnant++) {
      const source = sources[remnant] ?? 0;
      const others = standing[source] ?? 0;
      let points = (source === 0 ? scheme.win : (owed[source] ?? 0)) - scheme.cardLeft;
      if (own !== 0) {
        if (group !== 0 && (others & group) === 0) points += scheme.group;
        const behind = Math.sign(others) + Math.sign(others & (others - 1));
        points += scheme.peaks.at(-1 - behind) ?? 0;
      }
      standing[remnant] = others | own;
      owed[remnant] = points;
    }
  }
}

/** Null where the remnants are too many. It opens the arena either way. */
export function buildGraph(table: FaceUpCards, scheme: Scheme): Graph | null {
  const arena = openArena();
  const room = Math.min(MOST_REMNANTS, 2 ** table.tableau.filter(Boolean).length);
  const [sets, sources] = [arena(Int32Array, room), arena(Int32Array, room)];
  const steps = listRemnants(table, sets, sources);
  if (!steps) return null;
  const count = steps.at(-1)?.end ?? 1;
  const graph = {
    arena,
    count,
    starts: arena(Int32Array, count + 1),
    // No n corners of a cube have more than n log n / 2 edges between them.
    plays: arena(Int32Array, Math.ceil((count * Math.log2(count)) / 2) + 1),
    cards: arena(Uint8Array, count),
    owed: arena(Int32Array, count),
  };
  linkRemnants(graph, steps, sources, sets);
  priceRemnants(graph, steps, sources, table, scheme);
  return graph;
}

/** The remnant that has just the cards of a tableau, or -1 if there is none. */
export function findRemnant(
  { count, starts, plays, cards }: Graph,
  { tableau }: FaceUpCards,
): number {
  let remnant = count - 1;
  for (let at = starts[remnant] ?? 0; at < (starts[remnant + 1] ?? 0); at++) {
    const play = plays[at] ?? 0;
    if (tableau[play & SLOT_MASK]) continue;
    remnant = play >> SLOT_BITS;
    at = (starts[remnant] ?? 0) - 1;
  }
  return cards[remnant] === tableau.filter(Boolean).length ? remnant : -1;
}
