import { plainText, type Card } from './card.ts';
import { clipValue, GameError, quote } from './error.ts';
import type { HouseRules } from './house-rules.ts';
import { columns, makeLayout, type Layout } from './layout.ts';

export type VariantId =
  | 'tripeaks'
  | 'tripeaks-open'
  | 'golf'
  | 'golf-tripeaks'
  | 'golf-relaxed'
  | 'golf-classic'
  | 'black-hole'
  | 'all-in-a-row'
  | 'golf-dead-king'
  | 'elevator';

export type Jokers = 0 | 1 | 'unlimited';

export const SCHEME_IDS = ['peaks', 'golf', 'golf-peaks', 'strokes', 'hogue', 'arcade'] as const;
export type SchemeId = (typeof SCHEME_IDS)[number];

/** `wrap`: king and ace are neighbours. `stop`: they are not. `dead`: nor does a queen go on a king. */
export const KINGS = ['wrap', 'stop', 'dead'] as const;
export type Kings = (typeof KINGS)[number];

/** All the rules of a game as one value: a preset of `VARIANTS`, or one changed by house rules. */
export interface Variant extends Layout {
  readonly id: VariantId;
  readonly name: string;
  /** One line for a picker. */
  readonly summary: string;
  /** Whether covered cards lie face down. */
  readonly faceDown: boolean;
  /** Cards in the stock after the first waste card. */
  readonly stock: number;
  readonly kings: Kings;
  /** Whether king and ace are neighbours. */
  readonly wrap: boolean;
  /** What starts the waste: the next card dealt, one fixed card, or nothing. */
  readonly firstWaste: 'dealt' | Card | null;
  /** A card that is moved to the end of the deck before dealing. */
  readonly dealtLast: Card | null;
  readonly defaultJokers: Jokers;
  /** The choices a client offers. The engine takes any, unless 0 is the only one. */
  readonly offeredJokers: readonly Jokers[];
  readonly scheme: SchemeId;
  /** What the house has changed. A preset has none. */
  readonly house?: HouseRules;
}

const JOINED_PEAKS = `\
...#.....#.....#
..#.#...#.#...#.#
.#.#.#.#.#.#.#.#.#
#.#.#.#.#.#.#.#.#.#`;

const SEPARATE_PEAKS = `\
...#.......#.......#
..#.#.....#.#.....#.#
.#.#.#...#.#.#...#.#.#
#.#.#.#.#.#.#.#.#.#.#.#`;

const PYRAMID = `\
......#
.....#.#
....#.#.#
...#.#.#.#
..#.#.#.#.#
.#.#.#.#.#.#
#.#.#.#.#.#.#`;

const TRI_PEAKS = {
  ...makeLayout(JOINED_PEAKS),
  faceDown: true,
  stock: 23,
  kings: 'wrap',
  wrap: true,
  firstWaste: 'dealt',
  dealtLast: null,
  defaultJokers: 0,
  offeredJokers: [0, 1],
  scheme: 'peaks',
} as const;

const GOLF = {
  faceDown: false,
  stock: 16,
  kings: 'wrap',
  wrap: true,
  firstWaste: 'dealt',
  dealtLast: null,
  defaultJokers: 0,
  offeredJokers: [0, 1, 'unlimited'],
  scheme: 'golf',
} as const;

const NO_STOCK = {
  faceDown: false,
  stock: 0,
  kings: 'wrap',
  wrap: true,
  dealtLast: 'AS',
  defaultJokers: 0,
  offeredJokers: [0],
  scheme: 'peaks',
} as const;

/** Every variant, in the order clients list them. */
export const VARIANTS: readonly Variant[] = [
  {
    ...TRI_PEAKS,
    id: 'tripeaks',
    name: 'Tri Peaks',
    summary: 'Clear three peaks, turning up hidden cards as you climb.',
  },
  {
    ...TRI_PEAKS,
    id: 'tripeaks-open',
    name: 'Open Tri Peaks',
    summary: 'The same peaks with every card face up, so you can plan.',
    faceDown: false,
  },
  {
    ...GOLF,
    ...columns(5, 7),
    id: 'golf',
    name: 'Golf',
    summary: 'Five long columns, and jokers for a price.',
    defaultJokers: 'unlimited',
  },
  {
    ...GOLF,
    ...makeLayout(SEPARATE_PEAKS),
    id: 'golf-tripeaks',
    name: 'Golf Tri Peaks',
    summary: 'Three open pyramids, where long runs pay the most.',
    stock: 21,
    defaultJokers: 'unlimited',
    scheme: 'golf-peaks',
  },
  {
    ...GOLF,
    ...columns(7, 5),
    id: 'golf-relaxed',
    name: 'Relaxed Golf',
    summary: 'Seven short columns, and runs may turn from king to ace.',
  },
  {
    ...GOLF,
    ...columns(7, 5),
    id: 'golf-classic',
    name: 'Classic Golf',
    summary: 'Seven short columns, and runs stop at king and ace.',
    kings: 'stop',
    wrap: false,
  },
  {
    ...NO_STOCK,
    ...columns(17, 3),
    id: 'black-hole',
    name: 'Black Hole',
    summary: 'Seventeen piles and no stock: one run from the ace of spades.',
    firstWaste: 'AS',
  },
  {
    ...NO_STOCK,
    ...columns(13, 4),
    id: 'all-in-a-row',
    name: 'All in a Row',
    summary: 'Start where you like, then play all 52 cards in one run.',
    firstWaste: null,
  },
  {
    ...GOLF,
    ...columns(7, 5),
    id: 'golf-dead-king',
    name: 'Dead King Golf',
    summary: 'The strict old game: nothing goes on a king.',
    kings: 'dead',
    wrap: false,
  },
  {
    ...TRI_PEAKS,
    ...makeLayout(PYRAMID),
    id: 'elevator',
    name: 'Elevator',
    summary: 'One tall pyramid, face down, to climb a floor at a time.',
  },
];

const MAX_NAME_LENGTH = 64;

function simplifyName(text: string): string {
  return plainText(text)
    .toLowerCase()
    .replace(/[\s_\p{Pd}]/gu, '');
}

const BY_SPELLING = new Map(
  VARIANTS.flatMap((variant) =>
    [variant.id, simplifyName(variant.id), simplifyName(variant.name)].map(
      (key) => [key, variant] as const,
    ),
  ),
);

/** Finds a variant by its id or its name, in any letter case. */
export function variantOf(name: string): Variant {
  const readable = typeof name === 'string' && name.length <= MAX_NAME_LENGTH;
  const variant = readable
    ? (BY_SPELLING.get(name) ?? BY_SPELLING.get(simplifyName(name)))
    : undefined;
  if (variant) return variant;
  const known = VARIANTS.map(({ id }) => id);
  const given = clipValue(name);
  throw new GameError(
    'unknown-variant',
    `There is no game called ${quote(given)}. The games are ${known.join(', ')}.`,
    { reason: 'unknown-variant', given, known },
  );
}
