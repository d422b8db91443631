// The engine's and scoring's own types as schemas. Each annotation makes the compiler compare the two.
import { z } from '@hono/zod-openapi';
import {
  DECK,
  KINGS,
  newGame,
  playAll,
  SCHEME_IDS,
  VARIANTS,
  view as viewOf,
  type GameEvent,
  type GameRecord,
  type View,
} from '@longrun/engine';
import { score as scoreOf, type Par, type Score } from '@longrun/scoring';

const EXAMPLE = playAll(newGame({ variant: 'golf', deal: 1 }), ['draw', '7S']);

export const count = z.int().min(0);

/** `.nullable()` on a named schema is published wrongly: without its null, or with it at every use. */
export function orNull<Schema extends z.ZodType>(schema: Schema): z.ZodUnion<[Schema, z.ZodNull]> {
  return z.union([schema, z.null()]);
}

export const variantId = z.enum(VARIANTS.map(({ id }) => id)).openapi('VariantId');

export const card = z.enum(DECK).openapi('Card', { description: 'Rank then suit.', example: 'TS' });

export const tableMove = z.enum([...DECK, 'draw', 'joker']).openapi('TableMove');

export const move = z.enum([...DECK, 'draw', 'joker', 'undo', 'resign']).openapi('Move');

export const jokers = z
  .union([z.literal(0), z.literal(1), z.literal('unlimited')], 'must be 0, 1 or "unlimited"')
  .openapi('Jokers');

export const options = z.object({ jokers, undo: z.boolean() }).openapi('Options');

export const houseRules = z
  .strictObject({
    layout: z
      .string()
      .describe(
        'A drawing: a line or a / for each row, # for a card, and a dot or a space for half a card’s gap. 10 to 40 cards, at most 13 wide and 9 high.',
      ),
    faceDown: z.boolean().describe('Whether covered cards lie face down.'),
    kings: z
      .enum(KINGS)
      .describe('`wrap`: next to aces. `stop`: not. `dead`: nor does any card go on a king.'),
    scoring: z
      .enum(SCHEME_IDS)
      .describe(
        '`hogue` and `arcade` need exactly three cards that cover nothing. In `strokes` the total is minus the strokes.',
      ),
  })
  .partial()
  .openapi('HouseRules', {
    description: 'Each overrides the variant’s own. Only a variant with a stock takes them.',
    example: { kings: 'dead', scoring: 'strokes' },
  });

/** The fields that name a game's rules. */
export const rulesChoice = { variant: variantId, rules: houseRules.optional() };

const wasteCard = z.union([card, z.literal('joker')]);

const slot = z
  .union([
    z.object({ state: z.enum(['empty', 'face-down']), card: z.null() }),
    z.object({ state: z.enum(['covered', 'exposed']), card }),
  ])
  .openapi('Slot');

export const view: z.ZodType<View> = z
  .object({
    ...rulesChoice,
    options,
    status: z.enum(['playing', 'stuck', 'won', 'lost']),
    tableau: z.array(slot).describe('One entry for each of the layout’s slots.'),
    cardsLeft: count,
    waste: wasteCard.nullable().describe('The top of the waste.'),
    wastePile: z.array(wasteCard).describe('The whole waste, top last.'),
    stock: count.describe('The number of cards left to draw.'),
    run: count,
    longestRun: count,
    jokersLeft: z.union([count, z.literal('unlimited')]),
    canUndo: z.boolean(),
    legalMoves: z.array(tableMove).describe('Undo and resign are not listed.'),
  })
  .openapi('View', {
    description: 'What a person at the table can know.',
    example: viewOf(EXAMPLE),
  });

export const score: z.ZodType<Score> = z
  .object({
    total: z.int(),
    lines: z.array(
      z.object({
        kind: z.enum([
          'cards',
          'left',
          'peaks',
          'groups',
          'win',
          'stock',
          'draws',
          'jokers',
          'undos',
        ]),
        label: z.string(),
        count,
        points: z.int(),
      }),
    ),
    next: z
      .object({ card: z.int(), joker: z.int(), undo: z.int() })
      .describe('What the next card, joker or undo would add.'),
  })
  .openapi('Score', { example: scoreOf(EXAMPLE) });

export const event: z.ZodType<GameEvent> = z
  .union([
    z.object({ type: z.literal('played'), card, slot: count, run: count }),
    z.object({ type: z.literal('drew'), card }),
    z.object({ type: z.literal('joker') }),
    z.object({ type: z.literal('undone'), move: tableMove }),
    z.object({ type: z.literal('resigned') }),
    z.object({ type: z.literal('turned'), card, slot: count }),
    z.object({ type: z.literal('cleared'), group: count }),
    z.object({ type: z.literal('won'), stock: count }),
  ])
  .openapi('Event', { example: { type: 'played', card: '7S', slot: 33, run: 1 } });

const recorded = {
  version: z.union([z.literal(1), z.literal(2)]).describe('2 with house rules.'),
  ...rulesChoice,
  ...options.shape,
};

export const record: z.ZodType<GameRecord> = z
  .union([
    z.object({ ...recorded, deal: z.int(), moves: z.array(move) }),
    z.object({ ...recorded, board: z.string(), moves: z.array(move) }),
  ])
  .openapi('GameRecord', {
    description: 'Setup and moves. Given once the game is over and, for a daily, has closed.',
  });

export const result = z.object({ won: z.boolean(), score: z.int() });

export const parFields = {
  ...result.shape,
  exact: z.boolean().describe('False if the solver ran out of budget: a better result may exist.'),
};

export const par: z.ZodType<Par> = z
  .object(parFields)
  .openapi('Par', { example: { won: true, score: 1220, exact: true } });

export const shareOfPar = z.number().nullable().describe('The score as a fraction of par.');
