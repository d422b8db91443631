// The search for games without a stock. A winning line read backwards clears the same piles turned
// upside down, and a deal that is hard one way is often easy the other. So the two take turns.
import type { Meter } from '../meter.ts';
import { ANY_RANK, RANKS } from '../ranks.ts';
import type { Outcome, Problem } from './problem.ts';
import { ALL_RANKS, connectedEnds, endsCrossing, leastCrossings } from './rank-walk.ts';
import { hashNoise, withRestarts } from './restarts.ts';
import { findShape } from '../shape.ts';
import { forgetWalks, hasFailed, noteFailure } from './walk-failures.ts';

/** Here a card is four times its rank, plus a number that tells it from the others of that rank. */
const CARDS = 4 * RANKS;
const MOST_MOVES = 8;

// Moves are tried in the order of these likings, plus some noise.
const FOR_EACH_CARD_BENEATH = 8;
const FOR_EACH_CROSSING = 8;
const NOISE = 8;

const slotOf = new Int8Array(CARDS);
/** The next card of the pile, or -1 for its bottom card. */
const beneath = new Int8Array(CARDS);
const likingOf = new Int32Array(CARDS);

// A remnant's key is two sums of these over its cards. One gives each pile's height above its
// bottom card. The other counts the bottom cards by rank: once alone, their pile does not matter.
const pileWeightOf = new Int32Array(CARDS);
const bottomWeightOf = new Int32Array(CARDS);

// By rank: how many cards it has, and which are exposed or at the bottom of a pile, as four bits.
const counts = new Int8Array(RANKS);
const exposed = new Int8Array(RANKS);
const bottoms = new Int8Array(RANKS);

const crossings = new Int8Array(RANKS);

// By the number of cards left: the moves to try, and the slot that won.
const moves = new Int32Array((CARDS + 1) * MOST_MOVES);
const winning = new Int8Array(CARDS + 1);

const search = { backwards: 0, left: 0 };

/** Plays a card, or takes it back. */
function toggle(card: number): void {
  const under = beneath[card] ?? 0;
  exposed[card >> 2] = (exposed[card >> 2] ?? 0) ^ (1 << (card & 3));
  if (under < 0) bottoms[card >> 2] = (bottoms[card >> 2] ?? 0) ^ (1 << (card & 3));
  else exposed[under >> 2] = (exposed[under >> 2] ?? 0) ^ (1 << (under & 3));
}

/** Adds a rank's cards to the sorted list of moves, each as liking, link and card. */
function listMoves(rank: number, link: number, first: number, listed: number): number {
  const open = exposed[rank] ?? 0;
  // A card alone in its pile frees nothing, so it can trade turns with any other of its rank.
  let cards = open & ~(bottoms[rank] ?? 0) || open & -open;
  let end = listed;
  for (; cards !== 0; cards &= cards - 1) {
    const card = 4 * rank + 31 - Math.clz32(cards & -cards);
    const liking = (likingOf[card] ?? 0) + FOR_EACH_CROSSING * (crossings[link] ?? 0);
    const move = (liking << 10) | (link << 6) | card;
    let place = end++;
    for (; place > first && (moves[place - 1] ?? 0) < move; place--) {
      moves[place] = moves[place - 1] ?? 0;
    }
    moves[place] = move;
  }
  return end;
}

/** All that tells two positions apart besides their `pileKey`. */
function makeCheck(bottomKey: number, top: number): number {
  return 2 * (bottomKey * RANKS + top) + search.backwards;
}

/** `ends` are the ranks at which the walk may yet end. `connectedEnds` explains the other sets. */
function wins(
  pileKey: number,
  bottomKey: number,
  cards: number,
  top: number,
  ends: number,
  scarce: number,
  spent: number,
): boolean {
  if (cards === 0) return true;
  if (--search.left < 0) return false;
  const below = top === 0 ? RANKS - 1 : top - 1;
  const above = top === RANKS - 1 ? 0 : top + 1;
  const first = cards * MOST_MOVES;
  let end = first;
  if ((crossings[below] ?? 0) >= 0) end = listMoves(below, below, first, end);
  if ((crossings[top] ?? 0) >= 0) end = listMoves(above, top, first, end);
  for (let place = first; place < end; place++) {
    const card = (moves[place] ?? 0) & 63;
    const link = ((moves[place] ?? 0) >> 6) & 15;
    const rank = card >> 2;
    const least = (crossings[link] ?? 0) - 1;
    const nextScarce = least === 0 ? scarce | (1 << link) : scarce;
    const nextSpent = least < 0 ? spent | (1 << link) : spent;
    let nextEnds = least < 0 ? ends & endsCrossing(link) : ends;
    // The last card of the walk is the bottom card of a pile.
    if (cards > 1 && bottoms[rank] === 1 << (card & 3)) nextEnds &= ~(1 << rank);
    if (least <= 0) nextEnds = connectedEnds(nextEnds, nextScarce, nextSpent);
    if (nextEnds === 0) continue;
    const nextPiles = pileKey - (pileWeightOf[card] ?? 0);
    const nextBottoms = bottomKey - (bottomWeightOf[card] ?? 0);
    if (hasFailed(nextPiles, makeCheck(nextBottoms, rank))) continue;
    crossings[link] = least;
    toggle(card);
    const won = wins(nextPiles, nextBottoms, cards - 1, rank, nextEnds, nextScarce, nextSpent);
    toggle(card);
    crossings[link] = least + 1;
    if (won) winning[cards] = slotOf[card] ?? 0;
    if (won || search.left < 0) return won;
  }
  noteFailure(pileKey, makeCheck(bottomKey, top));
  return false;
}

interface Remnant {
  readonly pileKey: number;
  readonly bottomKey: number;
  readonly cards: number;
}

/** Each pile is its slots, bottom first. */
function layOut(piles: readonly number[][], tableau: readonly number[], round: number): Remnant {
  for (const table of [counts, exposed, bottoms]) table.fill(0);
  let pileKey = 0;
  let cards = 0;
  let weight = 1;
  for (const pile of piles) {
    let card = -1;
    pile.forEach((slot, height) => {
      const rank = tableau[slot] ?? 0;
      const number = counts[rank] ?? 0;
      counts[rank] = number + 1;
      beneath[4 * rank + number] = card;
      card = 4 * rank + number;
      slotOf[card] = slot;
      likingOf[card] = FOR_EACH_CARD_BENEATH * height + hashNoise(slot, round, NOISE);
      pileWeightOf[card] = height === 0 ? 0 : weight;
      if (height === 0) bottoms[rank] = (bottoms[rank] ?? 0) | (1 << number);
    });
    exposed[card >> 2] = (exposed[card >> 2] ?? 0) | (1 << (card & 3));
    pileKey += weight * (pile.length - 1);
    cards += pile.length;
    weight *= pile.length;
  }
  // Each rank's weight is one more than all the bottom cards of lower ranks weigh together.
  let bottomKey = 0;
  for (let card = 0; card < CARDS; card++) {
    if (card % 4 === 0) weight = bottomKey + 1;
    bottomWeightOf[card] = (((bottoms[card >> 2] ?? 0) >> (card & 3)) & 1) * weight;
    bottomKey += bottomWeightOf[card] ?? 0;
  }
  return { pileKey, bottomKey, cards };
}

function winsFrom({ pileKey, bottomKey, cards }: Remnant, top: number, allowed: number): boolean {
  if (hasFailed(pileKey, makeCheck(bottomKey, top))) return false;
  let ends = allowed;
  let scarce = 0;
  let spent = 0;
  for (let rank = 0; rank < RANKS; rank++) if (bottoms[rank] === 0) ends &= ~(1 << rank);
  for (let link = 0; link < RANKS; link++) {
    const least = leastCrossings(counts, top, link);
    if (least < -1) return false;
    crossings[link] = least;
    if (least <= 0) scarce |= 1 << link;
    if (least < 0) spent |= 1 << link;
    if (least < 0) ends &= endsCrossing(link);
  }
  ends = connectedEnds(ends, scarce, spent);
  return ends !== 0 && wins(pileKey, bottomKey, cards, top, ends, scarce, spent);
}

export function searchWalk({ variant, tableau, top }: Problem, meter: Meter): Outcome {
  const upright = variant.lines
    .map((slots) => slots.filter((slot) => tableau[slot] !== -1))
    .filter((pile) => pile.length > 0);
  const upturned = upright.map((pile) => [...pile].reverse());
  const firstRanks = findShape(variant).fitting[top] ?? 0;
  forgetWalks();
  return withRestarts(meter, (slice, round) => {
    const backwards = round % 2 === 1;
    const remnant = layOut(backwards ? upturned : upright, tableau, round);
    search.backwards = Number(backwards);
    search.left = slice.left;
    // A walk that may begin anywhere begins from each rank in turn.
    const starts = backwards || top === ANY_RANK ? RANKS : 1;
    const firstStart = starts === 1 ? top : hashNoise(CARDS, round, RANKS);
    let won = false;
    for (let start = 0; start < starts && !won && search.left >= 0; start++) {
      won = winsFrom(remnant, (firstStart + start) % RANKS, backwards ? firstRanks : ALL_RANKS);
    }
    slice.left = search.left;
    if (!won) return null;
    const lastFirst = Array.from(winning.subarray(1, remnant.cards + 1));
    return backwards ? lastFirst : lastFirst.reverse();
  });
}
