// The search for games without a stock. A winning line read backwards clears the same piles turned
// upside down, and a deal that is hard one way is often easy the other. So the two take turns.
import type { Meter } from '../meter.ts';
import { ANY_RANK, lowestBit, RANKS } from '../ranks.ts';
import type { Outcome, Problem } from './problem.ts';
import { ALL_RANKS, endsCrossing } from './rank-walk.ts';
import { hashNoise, withRestarts } from './restarts.ts';
import { findShape } from '../shape.ts';
import { beginWalk, cross, crossings, loadPiles, narrowEnds } from './walk-cuts.ts';
import { togglePlace, uncross } from './walk-cuts.ts';
import { forgetWalks, hasFailed, noteFailure } from './walk-failures.ts';

/** Here a card is four times its rank, plus a number that tells it from the others of that rank. */
const CARDS = 4 * RANKS;
const MOST_MOVES = 8;

// Moves are tried in the order of these likings, plus some noise.
const FOR_EACH_CARD_BENEATH = 8;
const FOR_EACH_CROSSING = 8;
const NOISE = 8;

const slotOf = new Int8Array(CARDS);
const pileOf = new Int8Array(CARDS);
const heightOf = new Int8Array(CARDS);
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

// By the number of cards left: the moves to try, and the slot that won.
const moves = new Int32Array((CARDS + 1) * MOST_MOVES);
const winning = new Int8Array(CARDS + 1);

const search = { backwards: 0, left: 0 };

/** Plays a card, or takes it back. */
function toggle(card: number): void {
  const under = beneath[card] ?? 0;
  togglePlace(pileOf[card] ?? 0, heightOf[card] ?? 0);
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
    const card = 4 * rank + lowestBit(cards);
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

/** `ends` are the ranks at which the walk may yet end. */
function wins(
  pileKey: number,
  bottomKey: number,
  cards: number,
  top: number,
  ends: number,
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
    let nextEnds = crossings[link] === 0 ? ends & endsCrossing(link) : ends;
    // The last card of the walk is the bottom card of a pile.
    if (cards > 1 && bottoms[rank] === 1 << (card & 3)) nextEnds &= ~(1 << rank);
    if (nextEnds === 0) continue;
    const nextPiles = pileKey - (pileWeightOf[card] ?? 0);
    const nextBottoms = bottomKey - (bottomWeightOf[card] ?? 0);
    if (hasFailed(nextPiles, makeCheck(nextBottoms, rank))) continue;
    cross(link);
    toggle(card);
    nextEnds = narrowEnds(nextEnds, rank, link);
    const won = nextEnds !== 0 && wins(nextPiles, nextBottoms, cards - 1, rank, nextEnds);
    toggle(card);
    uncross(link);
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
  loadPiles(piles.map((pile) => pile.map((slot) => tableau[slot] ?? 0)));
  for (const [place, pile] of piles.entries()) {
    let card = -1;
    pile.forEach((slot, height) => {
      const rank = tableau[slot] ?? 0;
      const number = counts[rank] ?? 0;
      counts[rank] = number + 1;
      beneath[4 * rank + number] = card;
      card = 4 * rank + number;
      slotOf[card] = slot;
      pileOf[card] = place;
      heightOf[card] = height;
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
  for (let rank = 0; rank < RANKS; rank++) if (bottoms[rank] === 0) ends &= ~(1 << rank);
  ends = beginWalk(ends, counts, top);
  return ends !== 0 && wins(pileKey, bottomKey, cards, top, ends);
}

export function searchWalk({ variant, tableau, top }: Problem, meter: Meter): Outcome {
  const upright = variant.lines
    .map((slots) => slots.filter((slot) => tableau[slot] !== -1))
    .filter((pile) => pile.length > 0);
  const upturned = upright.map((pile) => [...pile].reverse());
  const { fitting } = findShape(variant);
  // Where one direction has proved that no win begins, the other need not end.
  const forward = { piles: upright, firstRanks: fitting[top] ?? 0 };
  const backward = { piles: upturned, firstRanks: ALL_RANKS };
  forgetWalks();
  return withRestarts(meter, (slice, round) => {
    const backwards = round % 2 === 1;
    const [own, opposite] = backwards ? [backward, forward] : [forward, backward];
    const remnant = layOut(own.piles, tableau, round);
    search.backwards = Number(backwards);
    search.left = slice.left;
    // A walk that may begin anywhere begins from each rank in turn.
    const starts = backwards || top === ANY_RANK ? RANKS : 1;
    const firstStart = starts === 1 ? top : hashNoise(CARDS, round, RANKS);
    let won = false;
    for (let start = 0; start < starts && !won && search.left >= 0; start++) {
      const from = (firstStart + start) % RANKS;
      const firsts = own.firstRanks & (fitting[from] ?? 0);
      won = firsts !== 0 && winsFrom(remnant, from, opposite.firstRanks);
      if (!won && search.left >= 0) own.firstRanks ^= firsts;
    }
    slice.left = search.left;
    if (!won) return null;
    const lastFirst = Array.from(winning.subarray(1, remnant.cards + 1));
    return backwards ? lastFirst : lastFirst.reverse();
  });
}
