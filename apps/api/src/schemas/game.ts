import { z } from '@hono/zod-openapi';
import type { GameState, MovedState } from '../match/game-state.ts';
import { challengeInPlay } from './challenge.ts';
import { typedMoves } from './setup.ts';
import { count, event, record, result, score, shareOfPar, view } from './table.ts';

export const gameParams = z.object({
  id: z
    .string()
    .openapi({ description: 'The game’s id.', example: '3f1c9a52-6b0e-4d7a-9c41-8e2f5a7b1d03' }),
});

export const wantedMoves = z.strictObject({
  version: count.describe('The version of the game that you last saw.'),
  moves: typedMoves.min(1),
});

export const instant = z.iso.datetime();

export const gameFields = {
  id: z.string().describe('Anyone who has it may watch the game.'),
  version: count.describe('The number of moves made so far.'),
  view,
  score,
  daily: z
    .object({
      date: z.iso.date().describe('The daily’s date, in UTC.'),
      closesAt: instant.describe('When it is resigned if unfinished, and its deal is made known.'),
    })
    .optional()
    .describe('Set for a ranked daily.'),
  result: result
    .extend({ shareOfPar })
    .optional()
    .describe('Once the game is over. Only a daily has a share here; a review gives any game’s.'),
  record: record.optional(),
  challenge: challengeInPlay.optional(),
};

export const game: z.ZodType<GameState> = z.object(gameFields).openapi('Game');

export const newGame: z.ZodType<GameState & { token?: string }> = z
  .object({
    token: z.string().optional().describe('For an anonymous game, and shown only this once.'),
    ...gameFields,
  })
  .openapi('NewGame');

export const movedGame: z.ZodType<MovedState> = z
  .object({ ...gameFields, events: z.array(event).describe('What these moves did, in order.') })
  .openapi('MovedGame');
