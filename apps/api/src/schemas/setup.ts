// What callers send to name a position. The engine reads the text, so any letter case will do.
import { z } from '@hono/zod-openapi';
import { MAX_BOARD_BYTES, MAX_DEAL, MAX_MOVES, VARIANTS, type HouseRules } from '@longrun/engine';
import { houseRules, jokers } from './table.ts';

const KNOWN = VARIANTS.map(({ id }) => id).join(', ');

export const variantName = z
  .string(`must be one of ${KNOWN}`)
  .openapi({ description: `In any letter case: ${KNOWN}.`, example: 'golf' });

export const difficulty = z.enum(['easy', 'medium', 'hard']).openapi('Difficulty', {
  description:
    'A deal’s third among the winnable deals of its rules. Asking for one gives a winnable deal; ' +
    'under house rules that hardly have such a deal, another is taken.',
});

export const setup = {
  variant: variantName,
  deal: z.int().min(1).max(MAX_DEAL).optional().describe('A deal number, the same as PySolFC’s.'),
  board: z
    .string()
    .optional()
    .describe(`Board text, in place of a deal. At most ${MAX_BOARD_BYTES} bytes.`),
  jokers: jokers.optional(),
  undo: z.boolean().optional().describe('On by default.'),
  rules: houseRules.optional(),
};

/** House rules for a request that has no JSON to carry them. */
export const rulesQuery = {
  layout: z
    .string()
    .optional()
    .describe('House rules: a drawing, with %23 for each # and / between rows.'),
  facedown: z
    .enum(['true', 'false', 'on', 'off'])
    .optional()
    .describe('House rules: whether covered cards lie face down.'),
  kings: houseRules.shape.kings,
  scoring: houseRules.shape.scoring,
};

/** Undefined if the query names none. The values are checked where the rules are used. */
export function readRulesQuery(
  query: Partial<Record<keyof typeof rulesQuery, string | undefined>>,
): HouseRules | undefined {
  const { layout, facedown, kings, scoring } = query;
  if ((layout ?? facedown ?? kings ?? scoring) === undefined) return undefined;
  const faceDown = facedown === undefined ? undefined : ['true', 'on'].includes(facedown);
  return { layout, faceDown, kings, scoring } as HouseRules;
}

export const typedMoves = z
  .array(z.string())
  // A game at the limit may still be resigned.
  .max(MAX_MOVES + 1)
  .describe('Each is a card such as 7H, or draw, joker, undo or resign, in any letter case.');
