// The search for games with a stock. More stock left is never worse, since a player may draw at
// will. So each card is played after the fewest draws that let it, and a card that has failed from
// some remnant (a set of cards left) need not be tried there again with as many draws, or more.
import type { LAYOUT_LIMITS } from '@longrun/engine';
import { clearOwnRows, failedBytes, forgetFailures, makeRoom, OWN_ROW } from './failures.ts';
import { claimRow, claimWideRow } from './failures.ts';
import type { Meter } from '../meter.ts';
import { ANY_RANK, RANKS } from '../ranks.ts';
import { DRAW, JOKER, type Outcome, type Problem } from './problem.ts';
import { evenUnit, isSupplied, oddUnit } from './rank-supply.ts';
import { hashNoise, withRestarts } from './restarts.ts';
import { findShape } from '../shape.ts';
import { layOutStock, NEVER, playableAt, stockEvens, stockOdds } from './stock-tables.ts';

/** The slot of an empty lane. Its rank follows nothing. */
const NO_SLOT = 40 satisfies typeof LAYOUT_LIMITS.mostCards;
const NO_RANK = 15;
const SLOTS = NO_SLOT + 1;

/**
 * A row of the table of failures has a byte for each of twelve lanes, whose heights fit 26 bits.
 * A layout with more is wide: it takes a row for each eight lanes, and a second word for its key.
 */
const NARROW_LANES = 12;
const WIDE_LANES = 8;
const NARROW_BITS = 26;

// A move is one integer, so that the least is the one to try first. From the lowest bit it has the
// slot, the rank, the draws made by then, whether the card lies on another, and a cost.
const RANK_BIT = 6;
const DRAWS_BIT = 10;
const FREES_BIT = 16;
const COST_BIT = 17;

// What goes into the cost. A card that lies over more rows is tried sooner.
const FOR_EACH_DRAW = 16;
const FOR_EACH_ROW = -4;
const NOISE = 16;
const ONE_DRAW = (FOR_EACH_DRAW << COST_BIT) | (1 << DRAWS_BIT);

/** Each slot's move, before any draw. */
const moveOf = new Int32Array(SLOTS);
const laneOf = new Int8Array(SLOTS);
const beneath = new Int8Array(2 * SLOTS);
const covers = new Int8Array(SLOTS);
/** A remnant's key is the sum of these over its cards: the heights of the lanes, as its digits. */
const weightOf = new Int32Array(SLOTS);
const wideWeightOf = new Int32Array(SLOTS);
/** The move of each lane's exposed card. */
const exposed = new Int32Array(SLOTS);

// By the number of cards left: the moves to try, and the one that won.
const moves = new Int32Array(SLOTS * SLOTS);
const winning = new Int32Array(SLOTS);

const failed = failedBytes;
const search = {
  lanes: 0,
  /** Off for up to twelve plain columns, where a card just gives way to the next. */
  countsCovers: false,
  /** How many remnants there can be, and whether each has a row of the table to itself. */
  remnants: 0,
  ownRows: false,
  wideKey: 0,
  wrap: 0,
  /** Masks out the kings where nothing goes on one. */
  supplying: 0,
  endsWild: 0,
  left: 0,
  jokerAt: 0,
};

const NO_MOVE = NO_SLOT | (NO_RANK << RANK_BIT);

/** Takes a card off, or with a `change` of 1 puts it back, for the cards beneath it. */
function changeCovers(slot: number, change: 1 | -1): void {
  search.wideKey += change * (wideWeightOf[slot] ?? 0);
  for (let side = 2 * slot; side < 2 * slot + 2; side++) {
    const under = beneath[side] ?? 0;
    if (under === NO_SLOT) return;
    const before = covers[under] ?? 0;
    covers[under] = before + change;
    if (before === 0) exposed[laneOf[under] ?? 0] = NO_MOVE;
    else if (before + change === 0) exposed[laneOf[under] ?? 0] = moveOf[under] ?? 0;
  }
}

/** Where the table has the fewest draws with which a lane's card has failed. */
function findFailure(key: number, lane: number): number {
  if (search.ownRows) return (Math.imul(key, OWN_ROW) + lane) | 0;
  if (search.lanes <= NARROW_LANES) return 4 * claimRow(key) + lane;
  const place = lane % WIDE_LANES;
  return (
    4 * claimWideRow(key ^ (((lane - place) / WIDE_LANES) << NARROW_BITS), search.wideKey) + place
  );
}

/** Lists the moves of some lanes that are not known to fail. `row + lane` is a lane's byte. */
function listLanes(from: number, to: number, row: number, ready: number, first: number): number {
  let end = first;
  // No branches within: the processor could not predict them.
  for (let lane = from; lane < to; lane++) {
    const move = exposed[lane] ?? 0;
    const at = playableAt[ready | ((move >> RANK_BIT) & 15)] ?? 0;
    moves[end] = (move + Math.imul(at, ONE_DRAW)) | 0;
    end = (end + ((at + (failed[(row + lane) | 0] ?? 0) - NEVER) >>> 31)) | 0;
  }
  return end;
}

function listMoves(key: number, top: number, drawn: number, first: number): number {
  const { lanes } = search;
  const ready = ((drawn << 4) | top) << 4;
  if (lanes <= NARROW_LANES) return listLanes(0, lanes, findFailure(key, 0), ready, first);
  let end = first;
  for (let lane = 0; lane < lanes; lane += WIDE_LANES) {
    const last = Math.min(lanes, lane + WIDE_LANES);
    end = listLanes(lane, last, findFailure(key, lane) - lane, ready, end);
  }
  return end;
}

/** A card that frees nothing can trade turns with one of its rank that does, or in an earlier lane. */
function waitsForAnother(move: number, own: number): boolean {
  for (let lane = 0; lane < search.lanes; lane++) {
    const other = exposed[lane] ?? 0;
    const sameRank = (((other ^ move) >> RANK_BIT) & 15) === 0;
    if (sameRank && (lane < own || (other >> FREES_BIT) & 1)) return true;
  }
  return false;
}

/** Takes the cheapest move out of a list, and leaves the others after `first`. */
function takeCheapest(first: number, end: number): number {
  let cheapest = moves[first] ?? 0;
  for (let place = first + 1; place < end; place++) {
    const gap = ((moves[place] ?? 0) - cheapest) | 0;
    const saving = gap & (gap >> 31);
    moves[place] = (moves[place] ?? 0) - saving;
    cheapest = (cheapest + saving) | 0;
  }
  return cheapest;
}

/** `evens` and `odds` count the tableau's ranks. `joker` is 1 while one is in hand. */
function wins(
  remnant: number,
  cards: number,
  evens: number,
  odds: number,
  top: number,
  drawn: number,
  joker: number,
): boolean {
  if (cards === 0) return true;
  if (--search.left < 0) return false;
  const key = remnant ^ -joker;
  const end = listMoves(key, top, drawn, cards * SLOTS);
  const { countsCovers } = search;
  for (let place = cards * SLOTS; place < end; place++) {
    const move = takeCheapest(place, end);
    const slot = move & 63;
    const rank = (move >> RANK_BIT) & 15;
    const at = (move >> DRAWS_BIT) & 63;
    const lane = laneOf[slot] ?? 0;
    if (((move >> FREES_BIT) & 1) === 0 && waitsForAnother(move, lane)) continue;
    const nextEvens = evens - evenUnit(rank);
    const nextOdds = odds - oddUnit(rank);
    const offeredEvens = (evens + (stockEvens[at] ?? 0)) & search.supplying;
    const offeredOdds = odds + (stockOdds[at] ?? 0);
    const hasWild = joker | search.endsWild;
    if (!hasWild && !isSupplied(nextEvens, nextOdds, offeredEvens, offeredOdds, search.wrap)) {
      failed[findFailure(key, lane)] = NEVER - at;
      continue;
    }
    exposed[lane] = countsCovers ? NO_MOVE : (moveOf[beneath[2 * slot] ?? 0] ?? 0);
    if (countsCovers) changeCovers(slot, -1);
    const next = remnant - (weightOf[slot] ?? 0);
    const won = wins(next, cards - 1, nextEvens, nextOdds, rank, at, joker);
    if (countsCovers) changeCovers(slot, 1);
    exposed[lane] = moveOf[slot] ?? 0;
    if (won) winning[cards] = move;
    if (won || search.left < 0) return won;
    failed[findFailure(key, lane)] = NEVER - at;
  }
  if (joker === 0 || !wins(remnant, cards, evens, odds, ANY_RANK, drawn, 0)) return false;
  search.jokerAt = cards;
  return true;
}

function layOutTableau({ variant, tableau }: Problem): void {
  const shape = findShape(variant);
  const lanes = shape.lanes
    .map((slots) => slots.filter((slot) => tableau[slot] !== -1))
    .filter((slots) => slots.length > 0);
  search.lanes = lanes.length;
  search.countsCovers = shape.interlocked || lanes.length > NARROW_LANES;
  search.wideKey = 0;
  search.wrap = variant.wrap ? 15 : 0;
  search.supplying = variant.kings === 'dead' ? evenUnit(RANKS - 1) - 1 : -1;
  let weight = 1;
  lanes.forEach((slots, lane) => {
    if (lane === NARROW_LANES) weight = 1;
    for (const slot of slots) {
      laneOf[slot] = lane;
      weightOf[slot] = lane < NARROW_LANES ? weight : 0;
      wideWeightOf[slot] = lane < NARROW_LANES ? 0 : weight;
      search.wideKey += wideWeightOf[slot];
    }
    weight *= slots.length + 1;
  });
  search.remnants = weight;
  variant.slots.forEach(({ coveredBy }, slot) => {
    beneath[2 * slot] = shape.beneath[slot]?.[0] ?? NO_SLOT;
    beneath[2 * slot + 1] = shape.beneath[slot]?.[1] ?? NO_SLOT;
    covers[slot] = coveredBy.filter((over) => tableau[over] !== -1).length;
  });
}

/** Gives each card its cost in this round's order. */
function layOutMoves({ variant, tableau }: Problem, round: number): void {
  moveOf[NO_SLOT] = NO_MOVE;
  exposed.fill(NO_MOVE);
  variant.slots.forEach(({ row }, slot) => {
    const rank = tableau[slot] ?? -1;
    if (rank < 0) return;
    const cost = FOR_EACH_ROW * row - hashNoise(slot, round, NOISE);
    const frees = Number(beneath[2 * slot] !== NO_SLOT);
    const move = (cost << COST_BIT) | (frees << FREES_BIT) | (rank << RANK_BIT) | slot;
    moveOf[slot] = move;
    if (covers[slot] === 0) exposed[laneOf[slot] ?? 0] = move;
  });
}

function winningLine(stock: readonly number[], cards: number): number[] {
  const line: number[] = [];
  for (let left = cards, drawn = 0; left > 0; left--) {
    const move = winning[left] ?? 0;
    if (left === search.jokerAt) line.push(JOKER);
    while (drawn < ((move >> DRAWS_BIT) & 63))
      line.push(stock[drawn++] === ANY_RANK ? JOKER : DRAW);
    line.push(move & 63);
  }
  return line;
}

/** The stock may end in `ANY_RANK`s, which stand for jokers. `joker` may be played at any time. */
export function searchStock(problem: Problem, joker: 0 | 1, meter: Meter): Outcome {
  const { tableau, top, stock } = problem;
  layOutTableau(problem);
  layOutStock(stock, findShape(problem.variant).fitting);
  search.endsWild = Number(stock.at(-1) === ANY_RANK);
  search.jokerAt = 0;
  search.ownRows = joker === 0 && search.lanes <= OWN_ROW && clearOwnRows(search.remnants);
  if (!search.ownRows) forgetFailures();
  const total = (of: (rank: number, slot: number) => number): number =>
    tableau.reduce((sum, rank, slot) => (rank < 0 ? sum : sum + of(rank, slot)), 0);
  const remnant = total((_, slot) => weightOf[slot] ?? 0);
  const cards = total(() => 1);
  const evens = total(evenUnit);
  const odds = total(oddUnit);
  return withRestarts(meter, (slice, round) => {
    if (!search.ownRows) makeRoom();
    layOutMoves(problem, round);
    search.left = slice.left;
    const won = wins(remnant, cards, evens, odds, top, 0, joker);
    slice.left = search.left;
    return won ? winningLine(stock, cards) : null;
  });
}
