import { z } from '@hono/zod-openapi';
import { MAX_DEAL } from '@longrun/engine';
import type { ChallengeGoal } from '@longrun/scoring';
import type { ShownChallenge } from '../challenge/challenges.ts';
import { count, record, tableMove, view } from './table.ts';

const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;

const number = z.int().min(1).max(MAX_DEAL).describe('The challenge’s number.');

const goal: z.ZodType<ChallengeGoal> = z
  .discriminatedUnion('kind', [
    z.object({
      kind: z.literal('run').describe('Make one long run.'),
      length: count.describe('The fewest cards in it.'),
    }),
    z.object({
      kind: z.literal('runs').describe('Make several runs.'),
      count: count.describe('How many.'),
      length: count.describe('The fewest cards in each.'),
    }),
    z.object({
      kind: z.literal('stock').describe('Win with cards to spare.'),
      cards: count.describe('The fewest left in the stock.'),
    }),
    z.object({
      kind: z.literal('first').describe('Clear one peak or column before any other.'),
      part: count.describe('Which, counted from 0 at the left.'),
    }),
    z.object({
      kind: z.literal('sprint').describe('Play many cards with few draws.'),
      cards: count.describe('The fewest cards to play.'),
      draws: count.describe('The most draws to make.'),
    }),
    z.object({
      kind: z.literal('rank').describe('Play the tableau’s cards of one rank.'),
      rank: z.enum(RANKS).describe('Their rank.'),
      count: count.describe('How many there are.'),
    }),
    z.object({
      kind: z.literal('coach').describe('Beat the coach.'),
      score: z.int().describe('The score to pass. A later release’s coach may set another.'),
    }),
  ])
  .openapi('ChallengeGoal', { description: 'It is met by moves that stand, with no joker.' });

export const challengeInPlay = z
  .object({
    number,
    goal,
    progress: z
      .object({
        status: z
          .enum(['open', 'met', 'missed'])
          .describe('“missed”: only an undo could bring the goal back within reach.'),
        done: z.int().describe('The run, runs, cards or score so far.'),
        target: z.int().describe('What “done” must reach, or for the coach’s score pass.'),
        drawsLeft: count.nullable().describe('How many more the goal allows, if it limits draws.'),
      })
      .describe('How near the game is to the goal.'),
  })
  .describe('In a challenge. The server ends its game, by resigning, once the goal is met.');

export const challenge: z.ZodType<ShownChallenge> = z
  .object({
    number,
    level: z.enum(['easy', 'medium', 'hard']).describe('Numbers take the levels in turn.'),
    goal,
    description: z.string().describe('The goal in English.'),
    record: record.describe('The deal and its options, with no move made.'),
    view: view.describe('The opening position.'),
    moves: z.array(tableMove).describe('A line whose last move meets the goal.'),
    met: z.boolean().nullable().describe('Whether you have met it. Null without a player’s token.'),
  })
  .openapi('Challenge');

export const dailyChallenges = z
  .object({
    date: z.iso.date().describe('The UTC date.'),
    challenges: z.array(challenge).describe('Three, easy to hard.'),
  })
  .openapi('DailyChallenges');
