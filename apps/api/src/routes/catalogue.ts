import { createRoute, z } from '@hono/zod-openapi';
import { formatBoard, KINGS, newGame, parseDeal, SCHEME_IDS, VARIANTS } from '@longrun/engine';
import { rulesOf, toRecord, variantOf, type Variant } from '@longrun/engine';
import { schemeOf } from '@longrun/scoring';
import { DAILY_VARIANTS } from '@longrun/solver';
import { checkRate } from '../http/rate-limit.ts';
import { difficulty, readRulesQuery, rulesQuery, variantName } from '../schemas/setup.ts';
import { card, count, houseRules, jokers, orNull, variantId } from '../schemas/table.ts';
import { askSolver } from '../solver/ask.ts';
import { json, problems, router } from './route.ts';

const slotNumbers = z.array(count).readonly();

const variant = z
  .object({
    id: variantId,
    name: z.string().describe('In English.'),
    summary: z.string().describe('One line about it, in English.'),
    daily: z.boolean().describe('Whether it has a daily deal.'),
    faceDown: z.boolean().describe('Whether covered cards lie face down.'),
    stock: count.describe('Cards in the stock after the first waste card.'),
    kings: z.enum(KINGS).describe('The king rule, as in house rules.'),
    wrap: z.boolean().describe('Whether king and ace are neighbours.'),
    firstWaste: z
      .union([z.literal('dealt'), card])
      .nullable()
      .describe('What starts the waste: the next card dealt, a fixed card, or nothing.'),
    dealtLast: orNull(card).describe('A card moved to the end of the deck before dealing.'),
    defaultJokers: jokers,
    offeredJokers: z.array(jokers).readonly().describe('The choices that clients offer.'),
    shape: z.enum(['peaks', 'columns', 'drawn']).describe('The kind of layout.'),
    drawing: z.string().describe('The layout, as house rules draw one.'),
    tops: slotNumbers.describe('The slots that cover nothing.'),
    slots: z
      .array(
        z.object({
          x: z.number().describe('From the left, in card widths.'),
          row: count.describe('From the top, counted from 0.'),
          coveredBy: slotNumbers.describe(
            'The slots that must be empty before this one is exposed.',
          ),
        }),
      )
      .readonly()
      .describe('In the order of a view’s tableau. x is in card widths.'),
    lines: z.array(slotNumbers).readonly().describe('The slots on each line of board text.'),
    groups: z.array(slotNumbers).readonly().describe('The slots of each column or pyramid.'),
    scheme: z.enum(SCHEME_IDS).describe('The name of its scoring.'),
    house: houseRules.optional(),
    scoring: z
      .object({
        id: z.string().describe('The same as “scheme”.'),
        card: z.int().describe('The n-th card of a run earns n times this, plus cardOffset.'),
        cardOffset: z.int().describe('Added for every card played.'),
        cardLeft: z.int().describe('For each card still on the tableau.'),
        peaks: z
          .array(z.int())
          .readonly()
          .describe('For the first, second and third peak to fall.'),
        draw: z.int().describe('For each draw.'),
        group: z.int().describe('For each column or pyramid cleared.'),
        win: z.int().describe('For clearing the tableau.'),
        stockCard: z.int().describe('For each card left in the stock, on a win only.'),
        joker: z.int().describe('For each joker.'),
        undo: z.int().describe('For an undo.'),
        repeatedUndo: z.int().describe('For an undo straight after another.'),
        winOutranksScore: z.boolean().describe('Whether any win ranks above any loss.'),
      })
      .describe('What each thing is worth, in points.'),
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
    200: json(
      'Every variant.',
      z.object({ variants: z.array(variant).describe('In the order that clients list them.') }),
    ),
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

const rating = z.object({
  difficulty: orNull(difficulty).describe(
    'Null unless the deal is proved winnable without a joker.',
  ),
});

const getDifficulty = createRoute({
  ...getDeal,
  path: '/v1/deals/{variant}/{number}/difficulty',
  operationId: 'getDifficulty',
  summary: 'Rate a deal',
  description: 'Easy, medium or hard, among the winnable deals of the same rules.',
  responses: { 200: json('The deal’s difficulty.', rating), ...problems(400, 503) },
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
  .openapi(getDifficulty, async (c) => {
    const { variant, number } = c.req.valid('param');
    const rules = readRulesQuery(c.req.valid('query'));
    const opening = toRecord(newGame({ variant, rules, deal: parseDeal(number) }));
    await checkRate(c, 'SOLVER_LIMIT');
    return c.json({ difficulty: await askSolver(c.env, 'difficulty', opening) }, 200, CACHED);
  })
  .openapi(getDeal, (c) => {
    const wanted = c.req.valid('param');
    const rules = readRulesQuery(c.req.valid('query'));
    const game = newGame({ variant: wanted.variant, rules, deal: parseDeal(wanted.number) });
    return c.text(`${formatBoard(game)}\n`, 200, {
      'Cache-Control': 'public, max-age=31536000, immutable',
    });
  });
