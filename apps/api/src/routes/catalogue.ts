import { createRoute, z } from '@hono/zod-openapi';
import { formatBoard, KINGS, newGame, parseDeal, SCHEME_IDS, VARIANTS } from '@longrun/engine';
import { rulesOf, variantOf, type Variant } from '@longrun/engine';
import { schemeOf } from '@longrun/scoring';
import { DAILY_VARIANTS } from '@longrun/solver';
import { readRulesQuery, rulesQuery, variantName } from '../schemas/setup.ts';
import { card, count, houseRules, jokers, orNull, variantId } from '../schemas/table.ts';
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
    house: houseRules.optional(),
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

const getVariant = createRoute({
  method: 'get',
  path: '/v1/variants/{variant}',
  operationId: 'getVariant',
  tags: ['Deals'],
  summary: 'Read a variant under house rules',
  description: 'Checks the rules, and gives the slots and points that a game under them has.',
  request: { params: z.object({ variant: variantName }), query: z.strictObject(rulesQuery) },
  responses: { 200: json('The rules in force.', variant), ...problems(400) },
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
    query: z.object(rulesQuery),
  },
  responses: {
    200: { description: 'The board text.', content: { 'text/plain': { schema: z.string() } } },
    ...problems(400),
  },
});

const CACHED = { 'Cache-Control': 'public, max-age=3600' };

function describeVariant(rules: Variant): z.infer<typeof variant> {
  const daily = !rules.house && DAILY_VARIANTS.includes(rules.id);
  return { ...rules, daily, scoring: schemeOf(rules) };
}

export const catalogueRoutes = router()
  .openapi(listVariants, (c) => c.json({ variants: VARIANTS.map(describeVariant) }, 200, CACHED))
  .openapi(getVariant, (c) => {
    const { id } = variantOf(c.req.valid('param').variant);
    const rules = rulesOf({ variant: id, rules: readRulesQuery(c.req.valid('query')) });
    return c.json(describeVariant(rules), 200, CACHED);
  })
  .openapi(getDeal, (c) => {
    const wanted = c.req.valid('param');
    const rules = readRulesQuery(c.req.valid('query'));
    const game = newGame({ variant: wanted.variant, rules, deal: parseDeal(wanted.number) });
    return c.text(`${formatBoard(game)}\n`, 200, {
      'Cache-Control': 'public, max-age=31536000, immutable',
    });
  });
