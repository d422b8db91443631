// The exact chance of a win without a joker, where few cards are unknown: the best move wherever
// the player chooses, and the average over the unseen cards wherever one is turned.
import { isCard, type TableMove } from '@longrun/engine';
import { seedChoices } from '../choices.ts';
import { lowestBit, rankIndex, RANKS } from '../ranks.ts';
import { KnownBoard, numberCard } from './board.ts';
import type { Sight } from './sight.ts';

const MOST_UNKNOWN = 6;
const BUDGET = 8000;

/** Where the marks of each kind begin. A position's key is the sum of those on the way to it. */
const [PLAYED, SEEN, TURNED] = [0, 52, 52 + RANKS];

let marks: Float64Array | undefined;

/** Random numbers of 45 bits, so that no sum of them is rounded. */
function makeMarks(): Float64Array {
  const choose = seedChoices(1);
  const length = TURNED + 52 * RANKS;
  return Float64Array.from({ length }, () => choose(2 ** 22) * 2 ** 23 + choose(2 ** 23));
}

class EndingSearch {
  budget = BUDGET;
  readonly #board: KnownBoard;
  readonly #sight: Sight;
  readonly #marks = (marks ??= makeMarks());
  readonly #known = new Map<number, number>();
  /** By rank: a bit for each suit that has not been seen. */
  readonly #unseen = new Uint8Array(RANKS);
  #unseenCards: number;
  #drawn = 0;

  constructor(sight: Sight) {
    this.#board = new KnownBoard(sight);
    this.#sight = sight;
    this.#unseenCards = sight.unseen.length;
    for (const card of sight.unseen.map(numberCard)) {
      this.#unseen[card >> 2] = (this.#unseen[card >> 2] ?? 0) | (1 << (card & 3));
    }
  }

  play(slot: number, key: number): number {
    const card = this.#board.play(slot);
    const chance = this.#choose(card >> 2, key + (this.#marks[PLAYED + slot] ?? 0));
    this.#board.takeBack(slot, card);
    return chance;
  }

  draw(key: number): number {
    if (this.#drawn === this.#sight.stock) return 0;

    let chance = this.#known.get(key);
    if (chance !== undefined) return chance;
    const card = this.#sight.known[this.#drawn++];
    chance = card ? this.#choose(rankIndex(card), key + 1) : this.#turn(-1, 0, key + 1);
    this.#drawn--;
    this.#known.set(key, chance);
    return chance;
  }

  #choose(top: number, key: number): number {
    const board = this.#board;
    if (board.cardsLeft === 0) return 1;
    if (--this.budget < 0) return 1;
    for (const slot of this.#sight.faceDown) {
      if (board.isTurning(slot)) return this.#turn(slot, top, key);
    }
    let best = 0;
    for (let ranks = board.findPlayable(top); ranks !== 0; ranks &= ranks - 1) {
      const rank = lowestBit(ranks);
      for (let suits = board.exposed[rank] ?? 0; suits !== 0; suits &= suits - 1) {
        best = Math.max(best, this.play(board.findSlot(rank, suits), key));
        if (best === 1) return best;
      }
    }
    return Math.max(best, this.draw(key));
  }

  /** Turns up the card of a slot, or for -1 the next of the stock. */
  #turn(slot: number, top: number, key: number): number {
    const unseen = this.#unseen;
    const cards = this.#unseenCards--;
    let sum = 0;
    for (let rank = 0; rank < RANKS; rank++) {
      const suits = unseen[rank] ?? 0;
      if (suits === 0) continue;
      const copies = (suits & 1) + ((suits >> 1) & 1) + ((suits >> 2) & 1) + (suits >> 3);
      const mark = this.#marks[slot < 0 ? SEEN + rank : TURNED + slot * RANKS + rank] ?? 0;
      unseen[rank] = suits & (suits - 1);
      if (slot >= 0) this.#board.see(slot, 4 * rank + lowestBit(suits));
      sum += copies * this.#choose(slot < 0 ? rank : top, key + mark);
      if (slot >= 0) this.#board.unsee(slot);
      unseen[rank] = suits;
    }
    this.#unseenCards++;
    return sum / cards;
  }
}

/** The chance of each card or draw. Null where there is too much to try. */
export function solveEnding(sight: Sight, moves: readonly TableMove[]): number[] | null {
  const unknown = sight.faceDown.length + sight.stock - sight.known.filter(Boolean).length;
  if (unknown > MOST_UNKNOWN) return null;
  const ending = new EndingSearch(sight);
  const chances = moves.map((move) =>
    isCard(move) ? ending.play(sight.tableau.indexOf(move), 0) : ending.draw(0),
  );
  return ending.budget < 0 ? null : chances;
}
