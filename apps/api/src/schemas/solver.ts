import { z } from '@hono/zod-openapi';
import type { Advice, BestScore, Solution } from '@longrun/solver';
import type { KeptReview } from '../match/saved-match.ts';
import { fairReview } from './fair-review.ts';
import { count, move, orNull, par, parFields, shareOfPar, tableMove } from './table.ts';

const verdict = z
  .enum(['winnable', 'unwinnable', 'unknown'])
  .openapi('Verdict', { description: '“unknown” means that the solver ran out of budget.' });

const place = z
  .object({
    slot: count.describe('Its index in the view’s tableau.'),
    row: count.describe('From the top, counted from 1.'),
    place: count.describe('Along the row from the left, counted from 1. In columns, the column.'),
    name: z.string().describe('For people: “row 4, place 2” or “column 3”.'),
  })
  .openapi('Place');

export type Place = z.infer<typeof place>;

/** An answer with a line of moves, which come with their places if those were asked for. */
type Placed<Answer> = z.ZodType<Answer & { places?: (Place | null)[] | undefined }>;

const places = z
  .array(orNull(place))
  .optional()
  .describe('If asked for: where the card of each move lies. Null for a draw or a joker.');

export const solution = z
  .object({
    verdict,
    moves: z.array(tableMove).describe('A winning line, if there is one.'),
    exact: z.boolean().optional().describe('With “shortest”: whether no win is shorter, by proof.'),
    places,
  })
  .openapi('Solution') as Placed<Solution>;

export const bestScore: Placed<BestScore> = z
  .object({
    ...parFields,
    moves: z.array(tableMove).describe('It stops where stopping is best.'),
    places,
  })
  .openapi('BestScore', {
    description:
      'The best result from a position, with all cards known, and a line that reaches it.',
  });

const chance = z.number().min(0).max(1).describe('Of a win without a joker, as the coach judges.');

export const advice: Placed<Advice> = z
  .object({
    chance,
    moves: z.array(z.object({ move: tableMove, chance })).describe('Every legal move, best first.'),
    places,
  })
  .openapi('Advice');

const step = z.object({
  move,
  verdict,
  reachable: par,
  pointsLost: count.describe('Of par, given up by this move.'),
  better: orNull(tableMove).describe('What the best line plays instead.'),
  hidden: z.boolean().describe('Whether the better move depended on cards you could not see.'),
});

export const review: z.ZodType<KeptReview & { shareOfPar: number | null }> = z
  .object({
    par: bestScore,
    verdict,
    steps: z.array(step).describe('One for each move of the game.'),
    lostAt: count.nullable().describe('The step that lost the win for good.'),
    betterLine: z.array(tableMove).describe('A winning line from just before that step.'),
    shareOfPar,
    fair: fairReview,
    coach: z
      .object({
        won: z.boolean().describe('Whether it clears the tableau.'),
        score: z.int().describe('Its final total.'),
      })
      .describe('What the coach gets on the same deal, seeing only the view.'),
  })
  .openapi('Review');
