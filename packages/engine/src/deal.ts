import { DECK, plainText, suitOf, type Card } from './card.ts';
import { clipValue, GameError, quote } from './error.ts';
import { seedTwister } from './twister.ts';
import type { Variant } from './variant.ts';

// Web Crypto, which Node, browsers and workerd all have.
declare const crypto: { getRandomValues(words: Uint32Array): Uint32Array };

/** The opening position, with every card known. */
export interface Board {
  /** One card for each of the variant's slots. */
  readonly tableau: readonly Card[];
  readonly waste: Card | null;
  /** In drawing order. */
  readonly stock: readonly Card[];
}

/** Deals are numbered from 1 to 2^53 − 1. */
export const MAX_DEAL: number = Number.MAX_SAFE_INTEGER;

const FIRST_TWISTER_DEAL = 32000;
const DECK_BY_SUIT = Array.from('CSHD').flatMap((suit) =>
  DECK.filter((card) => suitOf(card) === suit),
);

// Digits alone, or in threes set apart by one kind of mark: 1,000,000 but not 1.5.
const TYPED_DEAL = /^#?\s*(\d+|\d{1,3}([,.\s_'’])\d{3}(\2\d{3})*)$/;
const MAX_TYPED_LENGTH = 64;

function readNumber(text: unknown): number {
  if (typeof text !== 'string' || text.length > MAX_TYPED_LENGTH) return NaN;
  const typed = plainText(text).trim();
  return TYPED_DEAL.test(typed) ? Number(typed.replace(/\D/g, '')) : NaN;
}

/** Reads a deal number, given as a number or as people type one: `617`, `#617`, `1,000,000`. */
export function parseDeal(input: number | string): number {
  const deal = typeof input === 'number' ? input : readNumber(input);
  if (Number.isSafeInteger(deal) && deal >= 1) return deal;
  const given = clipValue(input);
  throw new GameError(
    'bad-deal',
    `A deal is a whole number from 1 to ${MAX_DEAL}, not ${quote(given)}.`,
    { reason: 'bad-deal', given, limit: MAX_DEAL },
  );
}

/** A deal number from 1 to `highest` that nobody can predict. */
export function randomDeal(highest: number = MAX_DEAL): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (((high >>> 11) * 2 ** 32 + low) % parseDeal(highest)) + 1;
}

function seedPicker(deal: number): (count: number) => number {
  if (deal >= FIRST_TWISTER_DEAL) {
    const next = seedTwister(deal);
    return (count) => Math.floor(next() * count);
  }
  let state = deal;
  return (count) => {
    state = (Math.imul(state, 214013) + 2531011) & 0x7fffffff;
    return (state >> 16) % count;
  };
}

/** PySolFC's shuffle, so that a number means the same deal in both programs. */
function shuffleDeck(deal: number): Card[] {
  const deck = [...(deal >= FIRST_TWISTER_DEAL ? DECK_BY_SUIT : DECK)];
  const pick = seedPicker(deal);
  for (let index = deck.length - 1; index > 0; index--) {
    const other = pick(index + 1);
    [deck[index], deck[other]] = [deck[other] as Card, deck[index] as Card];
  }
  return deck.reverse();
}

export function dealBoard({ slots, dealtLast }: Variant, deal: number): Board {
  const deck = shuffleDeck(deal).filter((card) => card !== dealtLast);
  if (dealtLast) deck.push(dealtLast);
  return {
    tableau: deck.slice(0, slots.length),
    waste: deck[slots.length] ?? null,
    stock: deck.slice(slots.length + 1),
  };
}
