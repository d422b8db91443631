import { LAYOUT_LIMITS, type Variant } from '@longrun/engine';
import { lowestBit } from '../ranks.ts';
import type { KnownBoard } from './board.ts';
import { findShape } from '../shape.ts';

/** How many cards of a run are looked at. With more than a row exposed, the runs are too many. */
const FORESIGHT = 5;
const CROWDED_FORESIGHT = 2;

// What the player likes about a card, besides that it is one.
const FOR_EACH_HELD_DOWN = 0.4;
const FOR_EACH_TURNED = 0.8;

/** Plays the first card of the best run in sight. It draws only when no card fits. */
export class QuickPlayer {
  readonly #board: KnownBoard;
  /** By slot. */
  readonly #likings: Float64Array;
  readonly #foresight: number;
  #picked = -1;

  constructor(board: KnownBoard, variant: Variant) {
    const exposed = variant.slots.filter(({ coveredBy }) => coveredBy.length === 0).length;
    this.#foresight = exposed > LAYOUT_LIMITS.width ? CROWDED_FORESIGHT : FORESIGHT;
    this.#board = board;
    this.#likings = Float64Array.from(
      findShape(variant).heldDown,
      (cards) => 1 + FOR_EACH_HELD_DOWN * cards,
    );
  }

  /** The slot to play on a rank, or -1. */
  pickSlot(top: number): number {
    const board = this.#board;
    const ranks = board.findPlayable(top);
    if (ranks === 0) return -1;
    const suits = board.exposed[lowestBit(ranks)] ?? 0;
    if (((ranks & (ranks - 1)) | (suits & (suits - 1))) === 0) {
      return board.findSlot(lowestBit(ranks), suits);
    }
    this.#findBestRun(ranks, this.#foresight);
    return this.#picked;
  }

  #findBestRun(ranks: number, depth: number): number {
    const board = this.#board;
    let best = 0;
    let picked = -1;
    for (; ranks !== 0; ranks &= ranks - 1) {
      const rank = lowestBit(ranks);
      for (let suits = board.exposed[rank] ?? 0; suits !== 0; suits &= suits - 1) {
        const slot = board.findSlot(rank, suits);
        const card = board.play(slot);
        let liking = this.#likings[slot] ?? 0;
        if (board.isTurning(board.beneath[2 * slot] ?? 0)) liking += FOR_EACH_TURNED;
        if (board.isTurning(board.beneath[2 * slot + 1] ?? 0)) liking += FOR_EACH_TURNED;
        const next = depth > 1 ? board.findPlayable(rank) : 0;
        if (next !== 0) liking += this.#findBestRun(next, depth - 1);
        board.takeBack(slot, card);
        if (liking <= best) continue;
        best = liking;
        picked = slot;
      }
    }
    this.#picked = picked;
    return best;
  }
}
