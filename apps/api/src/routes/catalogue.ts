import { createRoute, z } from '@hono/zod-openapi';
import { formatBoard, KINGS, newGame, parseDeal, SCHEME_IDS, VARIANTS } from '@longrun/engine';
import { schemeOf } from '@longrun/scoring';
import { DAILY_VARIANTS } from '@longrun/solver';
import { variantName } from '../schemas/setup.ts';
import { card, count, jokers, orNull, variantId } from '../schemas/table.ts';
import { json, problems, router } from './route.ts';

const slotNumbers = z.array(count).readonly();

const variant = z
  .object({
    id: variantId,
    name: z.string(),
    summary: z.string(),
    daily: z.boolean().describe('Whether it has a daily deal.'),
    faceDown: z.boolean().describe('Whether covered cards lie face down.'),
    stock: count.describe('Cards in the stock after the first waste card.'),
    kings: z.enum(KINGS),
    wrap: z.boolean().describe('Whether king and ace are neighbours.'),
    firstWaste: z.union([z.literal('dealt'), card]).nullable(),
    dealtLast: orNull(card).describe('A card moved to the end of the deck before dealing.'),
    defaultJokers: jokers,
    offeredJokers: z.array(jokers).readonly(),
    shape: z.enum(['peaks', 'columns', 'drawn']),
    drawing: z.string().describe('The layout, as house rules draw one.'),
    tops: slotNumbers.describe('The slots that cover nothing.'),
    slots: z
      .array(z.object({ x: z.number(), row: count, coveredBy: slotNumbers }))
      .readonly()
      .describe('In the order of a view’s tableau. x is in card widths.'),
    lines: z.array(slotNumbers).readonly().describe('The slots on each line of board text.'),
    groups: z.array(slotNumbers).readonly().describe('The slots of each column or pyramid.'),
    scheme: z.enum(SCHEME_IDS),
    scoring: z.object({
      id: z.string(),
      card: z.int().describe('The n-th card of a run earns n times this, plus cardOffset.'),
      cardOffset: z.int(),
      cardLeft: z.int().describe('For each card still on the tableau.'),
      peaks: z.array(z.int()).readonly().describe('For the first, second and third peak to fall.'),
      draw: z.int(),
      group: z.int(),
      win: z.int(),
      stockCard: z.int().describe('For each card left in the stock, on a win only.'),
      joker: z.int(),
      undo: z.int(),
      repeatedUndo: z.int(),
      winOutranksScore: z.boolean(),
    }),
  })
  .openapi('Variant');

const listVariants = createRoute({
  method: 'get',
  path: '/v1/variants',
  operationId: 'listVariants',
  tags: ['Deals'],
  summary: 'List the variants',
  description: 'The rules, layout and scoring of each.',
  responses: {
    200: json('Every variant.', z.object({ variants: z.array(variant) })),
    ...problems(),
  },
});

const getDeal = createRoute({
  method: 'get',
  path: '/v1/deals/{variant}/{number}',
  operationId: 'getDeal',
  tags: ['Deals'],
  summary: 'Read a deal as board text',
  description: 'The format that PySolFC exports. It never changes, so it may be cached for good.',
  request: {
    params: z.object({
      variant: variantName,
      number: z.string().openapi({ description: 'From 1 to 2^53 − 1.', example: '1' }),
    }),
  },
  responses: {
    200: { description: 'The board text.', content: { 'text/plain': { schema: z.string() } } },
    ...problems(400),
  },
});

export const catalogueRoutes = router()
  .openapi(listVariants, (c) => {
    const variants = VARIANTS.map((each) => ({
      ...each,
      daily: DAILY_VARIANTS.includes(each.id),
      scoring: schemeOf(each.id),
    }));
    return c.json({ variants }, 200, { 'Cache-Control': 'public, max-age=3600' });
  })
  .openapi(getDeal, (c) => {
    const wanted = c.req.valid('param');
    const game = newGame({ variant: wanted.variant, deal: parseDeal(wanted.number) });
    return c.text(`${formatBoard(game)}\n`, 200, {
      'Cache-Control': 'public, max-age=31536000, immutable',
    });
  });
