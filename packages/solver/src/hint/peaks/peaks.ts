import type { Variant } from '@longrun/engine';
import { fittingRanks, lowestBit, RANKS } from '../../ranks.ts';

/** The top of the waste once the player has chosen to draw: nothing fits until the card is seen. */
export const DRAWING = 14;

/** A card's row, and how many cards it would turn up. */
export const ROLES: number = 4 * 3;

export function toBits(slots: readonly number[]): number {
  return slots.reduce((bits, slot) => bits | (1 << slot), 0);
}

/** A game of Tri Peaks as a fair player knows it, changed in place. Sets of slots are bits. */
export class Peaks {
  /** By slot: the slots that cover it, and those that it covers. */
  readonly covers: Int32Array;
  readonly beneath: Int32Array;
  readonly rows: Int32Array;
  readonly fitting: Int32Array;
  /** By slot, for the cards that have been seen. */
  readonly ranks: Int32Array;
  /** By rank. A face-down card and a stock card are equally likely to be any of these. */
  readonly unseen: Int32Array = new Int32Array(RANKS);
  unseenCards = 0;
  left = 0;
  /** Exposed, and seen. */
  exposed = 0;
  /** Exposed by the last play, and about to be seen. */
  turning = 0;
  cardsLeft = 0;
  stock = 0;
  top: number = DRAWING;
  jokers = 0;

  constructor(variant: Variant) {
    const all = variant.slots.map((_, slot) => slot);
    this.covers = Int32Array.from(variant.slots, ({ coveredBy }) => toBits(coveredBy));
    this.beneath = Int32Array.from(all, (slot) =>
      toBits(all.filter((other) => variant.slots[other]?.coveredBy.includes(slot))),
    );
    this.rows = Int32Array.from(variant.slots, ({ row }) => row);
    this.fitting = Int32Array.of(...fittingRanks(variant), 0);
    this.ranks = new Int32Array(all.length);
  }

  playable(): number {
    const fitting = this.fitting[this.top] ?? 0;
    let slots = 0;
    for (let rest = this.exposed; rest !== 0; rest &= rest - 1) {
      const slot = lowestBit(rest);
      slots |= ((fitting >> (this.ranks[slot] ?? 0)) & 1) << slot;
    }
    return slots;
  }

  /** The face-down cards that playing a slot turns up. */
  freedBy(slot: number): number {
    let freed = 0;
    for (let rest = this.beneath[slot] ?? 0; rest !== 0; rest &= rest - 1) {
      if (((this.covers[lowestBit(rest)] ?? 0) & this.left) === 1 << slot) freed |= rest & -rest;
    }
    return freed;
  }

  findRole(slot: number): number {
    const freed = this.freedBy(slot);
    return (this.rows[slot] ?? 0) * 3 + Math.min(1, freed) + Math.min(1, freed & (freed - 1));
  }

  play(slot: number): void {
    this.turning = this.freedBy(slot);
    this.left ^= 1 << slot;
    this.exposed ^= 1 << slot;
    this.cardsLeft--;
    this.top = this.ranks[slot] ?? 0;
  }

  takeBack(slot: number, top: number): void {
    this.turning = 0;
    this.left ^= 1 << slot;
    this.exposed ^= 1 << slot;
    this.cardsLeft++;
    this.top = top;
  }

  /** Whether a card is about to be seen. */
  isChance(): boolean {
    return this.turning !== 0 || this.top === DRAWING;
  }

  /** The slot of the card about to be seen, or -1 for the stock. */
  nextSeen(): number {
    return lowestBit(this.turning);
  }

  see(slot: number, rank: number): void {
    this.unseen[rank] = (this.unseen[rank] ?? 0) - 1;
    this.unseenCards--;
    if (slot < 0) {
      this.stock--;
      this.top = rank;
    } else {
      this.turning ^= 1 << slot;
      this.exposed ^= 1 << slot;
      this.ranks[slot] = rank;
    }
  }

  unsee(slot: number, rank: number): void {
    this.unseen[rank] = (this.unseen[rank] ?? 0) + 1;
    this.unseenCards++;
    if (slot < 0) {
      this.stock++;
      this.top = DRAWING;
    } else {
      this.turning ^= 1 << slot;
      this.exposed ^= 1 << slot;
    }
  }
}
