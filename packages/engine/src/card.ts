export type Rank = 'A' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9' | 'T' | 'J' | 'Q' | 'K';
export type Suit = 'C' | 'D' | 'H' | 'S';

/** Rank then suit: `TS` is the ten of spades. */
export type Card = `${Rank}${Suit}`;

const RANKS = 'A23456789TJQK';
export const RANK_NAMES: readonly string[] =
  'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const SUIT_NAMES = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const SUIT_SYMBOLS = { C: '♣', D: '♦', H: '♥', S: '♠' };
const TYPED_SUITS = { C: 'C♣♧', D: 'D♦♢', H: 'H♥♡❤', S: 'S♠♤' };

/** All 52 cards by rank, ace to king, each in the suit order C D H S. */
export const DECK: readonly Card[] = Object.freeze(
  Array.from(RANKS).flatMap((rank) => Array.from('CDHS', (suit) => (rank + suit) as Card)),
);

/** 1 for an ace up to 13 for a king. */
export function rankOf(card: Card): number {
  return RANKS.indexOf(card.charAt(0)) + 1;
}

export function suitOf(card: Card): Suit {
  return card.charAt(1) as Suit;
}

/** The card as people see it: `10♠`. */
export function cardLabel(card: Card): string {
  return card.charAt(0).replace('T', '10') + SUIT_SYMBOLS[suitOf(card)];
}

/** The card as people say it: `ten of spades`. */
export function cardName(card: Card): string {
  return `${RANK_NAMES[rankOf(card) - 1] ?? ''} of ${SUIT_NAMES[suitOf(card)]}`;
}

const SPELLINGS = new Map(
  DECK.flatMap((card) =>
    Array.from(TYPED_SUITS[suitOf(card)]).flatMap((suit): [string, Card][] => [
      [card.charAt(0) + suit, card],
      [card.charAt(0).replace('T', '10') + suit, card],
    ]),
  ),
);

/** Drops what keyboards and editors add unseen: width forms, emoji selectors, zero-width marks. */
export function plainText(text: string): string {
  return text.normalize('NFKC').replace(/[\p{Cf}\p{Variation_Selector}]/gu, '');
}

/** Reads a card in any letter case, with `10` for `T` or a suit symbol. Null if it is none. */
export function parseCard(text: string): Card | null {
  return (
    SPELLINGS.get(text) ?? SPELLINGS.get(plainText(text).replace(/\s/g, '').toUpperCase()) ?? null
  );
}
