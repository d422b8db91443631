import { z } from '@hono/zod-openapi';
import type { FairReview } from '@longrun/solver';
import { count, move, orNull, tableMove } from './table.ts';

const chance = z.number().min(0).max(1);

const step = z.object({
  move,
  kind: z
    .enum(['choice', 'forced', 'tried', 'informed', 'other'])
    .describe('Only a choice counts towards accuracy.'),
  before: chance.nullable().describe('Null where the game was too long to judge every position.'),
  chance: chance.nullable().describe('Of the move itself, before any card that it showed.'),
  after: chance.nullable().describe('Once the move has shown its cards.'),
  cost: chance.describe('Given up against the coach’s move.'),
  luck: z.number().describe('What the turned or drawn card then did to the chance.'),
  better: orNull(tableMove).describe('The coach’s move, if that was better.'),
});

const moment = z.object({
  step: count.describe('Its index in “steps”.'),
  move: tableMove,
  chance: chance.describe('Of a win, with the move that was made.'),
  better: tableMove,
  betterChance: chance.describe('Of a win, with the better move.'),
  detail: z.record(z.string(), z.unknown()).describe('The reason as a code and its parameters.'),
});

export const fairReview = z
  .object({
    verdict: z
      .enum([
        'won-cleanly',
        'won-despite-slips',
        'won-with-joker',
        'lost-by-cards',
        'lost-by-both',
        'lost-by-play',
        'stopped-early',
        'unfinished',
      ])
      .describe('How far the result was down to the play, and how far to the cards.'),
    accuracy: chance.nullable().describe('1 for following the coach. Null before any choice.'),
    chance: chance.describe('At the deal.'),
    moments: z.array(moment).max(3).describe('The costliest first.'),
    steps: z.array(step).describe('One for each move of the game.'),
  })
  .openapi('FairReview', {
    description: 'Chances are the coach’s, from the view alone, of a win without a further joker.',
  }) as unknown as z.ZodType<FairReview>;
