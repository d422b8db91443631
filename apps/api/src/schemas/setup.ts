// What callers send to name a position. The engine reads the text, so any letter case will do.
import { z } from '@hono/zod-openapi';
import { MAX_BOARD_BYTES, MAX_DEAL, MAX_MOVES, VARIANTS } from '@longrun/engine';
import { houseRules, jokers } from './table.ts';

const KNOWN = VARIANTS.map(({ id }) => id).join(', ');

export const variantName = z
  .string(`must be one of ${KNOWN}`)
  .openapi({ description: `In any letter case: ${KNOWN}.`, example: 'golf' });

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

export const typedMoves = z
  .array(z.string())
  // A game at the limit may still be resigned.
  .max(MAX_MOVES + 1)
  .describe('Each is a card such as 7H, or draw, joker, undo or resign, in any letter case.');
