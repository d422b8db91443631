import { DECK, type Card } from '@longrun/engine';
import { lowestBit, rankIndex, RANKS } from '../ranks.ts';
import { findShape } from '../shape.ts';
import type { Sight } from './sight.ts';

/** In place of a card: one that has not been seen, and one that has gone. */
const UNKNOWN = -1;
export const GONE = -2;

/** A card as four times its rank, plus its suit. */
export function numberCard(card: Card): number {
  return 4 * rankIndex(card) + 'CDHS'.indexOf(card.charAt(1));
}

/** A tableau of any layout as a fair player knows it, changed in place. */
export class KnownBoard {
  readonly fitting: Int32Array;
  /** Two entries a slot: the slots that it lies on, or else a spare one that is never uncovered. */
  readonly beneath: Uint8Array;
  /** By slot: its card, and how many cards cover it. */
  readonly cards: Int8Array;
  readonly covers: Int8Array;
  /** By card. */
  readonly slots: Uint8Array = new Uint8Array(DECK.length);
  /** By rank: a bit for each suit that is exposed and seen. */
  readonly exposed: Uint8Array = new Uint8Array(RANKS);
  /** A bit for each rank that has one. */
  exposedRanks = 0;
  cardsLeft = 0;

  constructor({ variant, tableau, faceDown }: Sight) {
    const { fitting, beneath } = findShape(variant);
    const spare = tableau.length;
    this.fitting = fitting;
    this.beneath = new Uint8Array(2 * spare).fill(spare);
    this.cards = new Int8Array(spare + 1).fill(GONE);
    this.covers = new Int8Array(spare + 1);
    for (let slot = spare - 1; slot >= 0; slot--) {
      const card = tableau[slot];
      if (!card && !faceDown.includes(slot)) continue;
      this.cardsLeft++;
      this.cards[slot] = UNKNOWN;
      if (card) this.see(slot, numberCard(card));
      beneath[slot]?.forEach((below, side) => {
        this.beneath[2 * slot + side] = below;
        this.covers[below] = (this.covers[below] ?? 0) + 1;
      });
    }
  }

  copy(other: KnownBoard): void {
    this.cards.set(other.cards);
    this.covers.set(other.covers);
    this.exposed.set(other.exposed);
    this.exposedRanks = other.exposedRanks;
    this.cardsLeft = other.cardsLeft;
  }

  isTurning(slot: number): boolean {
    return this.cards[slot] === UNKNOWN && this.covers[slot] === 0;
  }

  /** A bit for each rank of which a card can be played on `top`. */
  findPlayable(top: number): number {
    return (this.fitting[top] ?? 0) & this.exposedRanks;
  }

  /** The slot of the lowest of some suits of a rank. */
  findSlot(rank: number, suits: number): number {
    return this.slots[4 * rank + lowestBit(suits)] ?? 0;
  }

  see(slot: number, card: number): void {
    this.cards[slot] = card;
    this.slots[card] = slot;
    if (this.covers[slot] === 0) this.#flip(card);
  }

  unsee(slot: number): void {
    this.#flip(this.cards[slot] ?? 0);
    this.cards[slot] = UNKNOWN;
  }

  /** Returns the card, which `takeBack` needs. */
  play(slot: number): number {
    const card = this.cards[slot] ?? 0;
    this.#flip(card);
    this.cards[slot] = GONE;
    this.cardsLeft--;
    for (let side = 2 * slot; side < 2 * slot + 2; side++) {
      const below = this.beneath[side] ?? 0;
      const covers = (this.covers[below] ?? 0) - 1;
      this.covers[below] = covers;
      if (covers === 0) this.#flip(this.cards[below] ?? 0);
    }
    return card;
  }

  takeBack(slot: number, card: number): void {
    for (let side = 2 * slot; side < 2 * slot + 2; side++) {
      const below = this.beneath[side] ?? 0;
      const covers = this.covers[below] ?? 0;
      this.covers[below] = covers + 1;
      if (covers === 0) this.#flip(this.cards[below] ?? 0);
    }
    this.cards[slot] = card;
    this.cardsLeft++;
    this.#flip(card);
  }

  /** Adds a card to the exposed ones, or takes it from them. */
  #flip(card: number): void {
    if (card < 0) return;
    const rank = card >> 2;
    const suits = (this.exposed[rank] ?? 0) ^ (1 << (card & 3));
    this.exposed[rank] = suits;
    this.exposedRanks = (this.exposedRanks & ~(1 << rank)) | (((suits + 15) >> 4) << rank);
  }
}
