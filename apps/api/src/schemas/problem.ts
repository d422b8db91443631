import { z } from '@hono/zod-openapi';
import type { MatchView } from '@longrun/match';
import type { GameState } from '../match/game-state.ts';
import { STATUS_OF, type ProblemCode } from '../problem.ts';
import { gameFields } from './game.ts';
import { match } from './match.ts';

/** An RFC 9457 problem document. */
export interface ProblemDocument {
  readonly type: string;
  readonly title: string;
  readonly status: number;
  readonly code: ProblemCode;
  readonly detail: string;
  readonly field?: string;
  readonly moveIndex?: number;
  readonly retryAfter?: number;
  readonly reason?: 'erased' | 'removed';
  readonly parameters?: Readonly<Record<string, unknown>>;
}

const fields = {
  type: z.string().describe('Always “about:blank”: the code tells problems apart.'),
  title: z.string().describe('The name of the HTTP status.'),
  status: z.int().describe('The HTTP status.'),
  code: z
    .enum(Object.keys(STATUS_OF) as ProblemCode[])
    .openapi('ProblemCode', { description: 'What went wrong. A code keeps its meaning.' }),
  detail: z.string().describe('A sentence for people. Programs should go by the code.'),
  field: z.string().optional().describe('The field at fault.'),
  moveIndex: z.int().optional().describe('Which of the moves was refused, from 0.'),
  retryAfter: z.int().optional().describe('Seconds to wait, as in the Retry-After header.'),
  reason: z.enum(['erased', 'removed']).optional().describe('Why a token is no longer known.'),
  parameters: z
    .record(z.string(), z.unknown())
    .optional()
    .describe(
      'What the detail says, as data: a “reason” and its values, such as the variants that a board “fits”.',
    ),
};

export const problem: z.ZodType<ProblemDocument> = z.object(fields).openapi('Problem', {
  example: {
    type: 'about:blank',
    title: 'Unprocessable Content',
    status: 422,
    code: 'stock-empty',
    detail: 'The stock is empty.',
    field: 'moves[0]',
    moveIndex: 0,
  },
});

export const conflict: z.ZodType<ProblemDocument & GameState> = z
  .object({ ...fields, ...gameFields })
  .openapi('Conflict', { description: 'A problem that carries the game as it now stands.' });

export const matchRefusal: z.ZodType<ProblemDocument & Partial<GameState> & { match?: MatchView }> =
  z
    .object({ ...fields, ...z.object(gameFields).partial().shape, match: match.optional() })
    .openapi('MatchRefusal', { description: 'A problem that carries the match as it now stands.' });
