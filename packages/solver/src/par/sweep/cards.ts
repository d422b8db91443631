import { fittingRanks, rankIndex } from '../../ranks.ts';
import type { FaceUpCards } from '../position.ts';
import type { Worth } from '../worth.ts';

/** A set of up to 40 slots takes the lowest bits of two numbers, `low` and `high`. */
export const HALF = 20;
export const HALF_MASK: number = (1 << HALF) - 1;

function packLow(slots: readonly number[]): number {
  return slots.reduce((bits, slot) => (slot < HALF ? bits | (1 << slot) : bits), 0);
}

function packHigh(slots: readonly number[]): number {
  return packLow(slots.filter((slot) => slot >= HALF).map((slot) => slot - HALF));
}

function packAll(sets: readonly (readonly number[])[]): Int32Array {
  return Int32Array.from(sets.flatMap((slots) => [packLow(slots), packHigh(slots)]));
}

function countEmpty(sets: Int32Array, low: number, high: number): number {
  let count = 0;
  for (let at = 0; at < sets.length; at += 2) {
    if (((low & (sets[at] ?? 0)) | (high & (sets[at + 1] ?? 0))) === 0) count++;
  }
  return count;
}

/** The cards of a tableau as bits, for a search that does not number its sets. */
export class CardBits {
  readonly count: number;
  readonly low: number;
  readonly high: number;
  /** By slot, low then high: its own bit, and those of the cards that must go before it. */
  readonly bits: Int32Array;
  readonly covers: Int32Array;
  readonly ranks: Uint8Array;
  /** For each top of the waste, the slots whose cards fit on it. */
  readonly fitting: readonly Uint8Array[];
  readonly #groups: Int32Array;
  readonly #peaks: Int32Array;
  readonly #worth: Worth;

  constructor({ variant, tableau }: FaceUpCards, worth: Worth) {
    const slots = tableau.flatMap((card, slot) => (card ? [slot] : []));
    this.count = slots.length;
    this.low = packLow(slots);
    this.high = packHigh(slots);
    this.ranks = Uint8Array.from(tableau, rankIndex);
    this.bits = packAll(tableau.map((_, slot) => [slot]));
    // Lone cards of one rank are alike in every way, so only one order of them need be tried.
    const lone = variant.groups.filter((group) => group.length === 1).flat();
    const findTwins = (slot: number): number[] =>
      lone.includes(slot)
        ? lone.filter((twin) => twin < slot && this.ranks[twin] === this.ranks[slot])
        : [];
    this.covers = packAll(
      variant.slots.map(({ coveredBy }, slot) => [...coveredBy, ...findTwins(slot)]),
    );
    this.fitting = Array.from(fittingRanks(variant), (ranks) =>
      Uint8Array.from(slots.filter((slot) => (ranks >> (this.ranks[slot] ?? 0)) & 1)),
    );
    this.#groups = packAll(worth.group > 0 ? variant.groups : []);
    this.#peaks = packAll(worth.peaks.length > 1 ? variant.tops.map((top) => [top]) : []);
    this.#worth = worth;
  }

  /** What groups and peaks have paid once only these cards are left, in whatever order they went. */
  sumBonuses(low: number, high: number): number {
    const { group, peaks } = this.#worth;
    const fallen = countEmpty(this.#peaks, low, high);
    return group * countEmpty(this.#groups, low, high) + (peaks[fallen] ?? 0);
  }

  /** Counts the cards that have gone as well, which is the same for sets of one size. */
  countUncovered(low: number, high: number): number {
    return countEmpty(this.covers, low, high);
  }
}
