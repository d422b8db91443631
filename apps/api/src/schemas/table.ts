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

export const variantId = z
  .enum(VARIANTS.map(({ id }) => id))
  .openapi('VariantId', { description: 'The game. /v1/variants has the rules of each.' });

export const card = z.enum(DECK).openapi('Card', { description: 'Rank then suit.', example: 'TS' });

export const tableMove = z
  .enum([...DECK, 'draw', 'joker'])
  .openapi('TableMove', { description: 'A card to play, a draw or a joker.' });

export const move = z
  .enum([...DECK, 'draw', 'joker', 'undo', 'resign'])
  .openapi('Move', { description: 'A card to play, a draw, a joker, an undo or resigning.' });

export const jokers = z
  .union([z.literal(0), z.literal(1), z.literal('unlimited')], 'must be 0, 1 or "unlimited"')
  .openapi('Jokers', {
    description: 'How many jokers the game allows. The default depends on the variant.',
  });

export const options = z
  .object({ jokers, undo: z.boolean().describe('Whether moves may be taken back.') })
  .openapi('Options', { description: 'What the game allows beside cards and draws.' });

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
    z.object({
      state: z.enum(['empty', 'face-down']).describe('Its card has gone, or is hidden.'),
      card: z.null().describe('There is none to see.'),
    }),
    z.object({
      state: z.enum(['covered', 'exposed']).describe('Only an exposed card can be played.'),
      card,
    }),
  ])
  .openapi('Slot');

export const view: z.ZodType<View> = z
  .object({
    ...rulesChoice,
    options,
    status: z
      .enum(['playing', 'stuck', 'won', 'lost'])
      .describe('“stuck” is not over: use a joker or an undo, or resign.'),
    tableau: z.array(slot).describe('One entry for each of the layout’s slots.'),
    cardsLeft: count.describe('On the tableau.'),
    waste: wasteCard.nullable().describe('The top of the waste.'),
    wastePile: z.array(wasteCard).describe('The whole waste, top last.'),
    stock: count.describe('The number of cards left to draw.'),
    run: count.describe('The cards played since the last draw or joker.'),
    longestRun: count.describe('Among the moves that still stand.'),
    jokersLeft: z
      .union([count, z.literal('unlimited')])
      .describe('How many more jokers may be played.'),
    canUndo: z.boolean().describe('Whether an undo would be taken now.'),
    legalMoves: z.array(tableMove).describe('Undo and resign are not listed.'),
  })
  .openapi('View', {
    description: 'What a person at the table can know.',
    example: viewOf(EXAMPLE),
  });

export const score: z.ZodType<Score> = z
  .object({
    total: z.int().describe('The sum of the lines. Where strokes are counted, minus the strokes.'),
    lines: z
      .array(
        z.object({
          kind: z
            .enum(['cards', 'left', 'peaks', 'groups', 'win', 'stock', 'draws', 'jokers', 'undos'])
            .describe('What earned or cost the points.'),
          label: z.string().describe('Its name, in English.'),
          count: count.describe('How many of them there were.'),
          points: z.int().describe('What they add up to.'),
        }),
      )
      .describe('One for each kind of points in the game.'),
    next: z
      .object({
        card: z.int().describe('For the next card of the run, before any bonus.'),
        joker: z.int().describe('For a joker.'),
        undo: z.int().describe('For an undo, beside the points that it takes back.'),
      })
      .describe('What the next card, joker or undo would add.'),
  })
  .openapi('Score', { description: 'The points so far.', example: scoreOf(EXAMPLE) });

export const event: z.ZodType<GameEvent> = z
  .union([
    z.object({
      type: z.literal('played').describe('A card went from the tableau to the waste.'),
      card,
      slot: count.describe('Its index in the view’s tableau.'),
      run: count.describe('The cards played since the last draw or joker.'),
    }),
    z.object({
      type: z.literal('drew').describe('A card went from the stock to the waste.'),
      card,
    }),
    z.object({ type: z.literal('joker').describe('A joker went on the waste.') }),
    z.object({ type: z.literal('undone').describe('A move was taken back.'), move: tableMove }),
    z.object({ type: z.literal('resigned').describe('The game was given up.') }),
    z.object({
      type: z.literal('turned').describe('A face-down card was turned up.'),
      card,
      slot: count.describe('Its index in the view’s tableau.'),
    }),
    z.object({
      type: z.literal('cleared').describe('A column or a pyramid lost its last card.'),
      group: count.describe('Its index in the variant’s groups.'),
    }),
    z.object({
      type: z.literal('won').describe('The tableau is clear.'),
      stock: count.describe('The cards that were never drawn.'),
    }),
  ])
  .openapi('Event', { example: { type: 'played', card: '7S', slot: 33, run: 1 } });

const recorded = {
  version: z.union([z.literal(1), z.literal(2)]).describe('2 with house rules.'),
  ...rulesChoice,
  ...options.shape,
};

export const record: z.ZodType<GameRecord> = z
  .union([
    z.object({
      ...recorded,
      deal: z.int().describe('The deal’s number.'),
      moves: z.array(move).describe('Every move made, undos included.'),
    }),
    z.object({
      ...recorded,
      board: z.string().describe('The opening position, as board text.'),
      moves: z.array(move).describe('Every move made, undos included.'),
    }),
  ])
  .openapi('GameRecord', {
    description: 'Setup and moves. Given once the game is over and, for a daily, has closed.',
  });

export const result = z.object({
  won: z.boolean().describe('Whether the tableau was cleared.'),
  score: z.int().describe('The final total. Where strokes are counted, minus the strokes.'),
});

export const parFields = {
  ...result.shape,
  exact: z.boolean().describe('False if the solver ran out of budget: a better result may exist.'),
};

export const par: z.ZodType<Par> = z.object(parFields).openapi('Par', {
  description: 'The best result that the cards allow, with all of them known.',
  example: { won: true, score: 1220, exact: true },
});

export const shareOfPar = z
  .number()
  .nullable()
  .describe(
    'The score as a fraction of par. Null until par is known, where strokes are counted, where par is not exact or not above 0, and for a loss that any win outranks.',
  );
