import { z } from '@hono/zod-openapi';
import { isWeek } from '@longrun/match';
import type { BestRound } from '../player/rounds.ts';
import type { WeeklyEntry } from '../weekly/leaderboard.ts';
import { pageFields, pageQueryFields, rankFields } from './daily.ts';
import { instant } from './game.ts';
import { match } from './match.ts';
import { name } from './player.ts';
import { courseId, strokes } from './round.ts';
import { count, orNull } from './table.ts';

export const weekQuery = z.strictObject({
  week: z
    .string()
    .trim()
    .toUpperCase()
    .refine(isWeek, 'must be an ISO week such as 2026-W52')
    .optional()
    .openapi({ description: 'An ISO week, in UTC. This one by default.', example: '2026-W52' }),
});

export const weeklyPageQuery = weekQuery.extend(pageQueryFields);

const heading = {
  week: z.string().describe('The ISO week, such as 2026-W52.'),
  course: courseId,
  closed: z.boolean().describe('Whether its results are final and its deals are known.'),
  closesAt: instant.describe('01:00 UTC on the next Monday.'),
  number: z.int().optional().describe('Once the week has closed, if anyone began its round.'),
  total: count.describe('The number of rounds on the leaderboard.'),
};

export const weekly = z
  .object({
    ...heading,
    now: instant.describe('The server’s present time.'),
    you: z
      .object({
        name,
        match: orNull(match).describe('Your attempt, once you have begun it.'),
        rank: count.nullable().describe('Your line on the leaderboard, once you have finished.'),
        place: count.nullable().describe('Your place, which equal results share.'),
        unfinished: orNull(match).describe('That of the week before, while it can be played.'),
      })
      .nullable()
      .describe('Null without a player’s token.'),
  })
  .openapi('Weekly');

const entry: z.ZodType<WeeklyEntry> = z
  .object({
    ...rankFields,
    strokes,
    matchId: z.string().optional().describe('Once the week has closed.'),
  })
  .openapi('WeeklyEntry');

export const weeklyLeaderboard = z
  .object({ ...heading, ...pageFields(entry) })
  .openapi('WeeklyLeaderboard');

export const bestRound: z.ZodType<BestRound> = z
  .object({
    course: courseId,
    strokes,
    finishedAt: instant.describe('When its last hole ended.'),
    matchId: z.string().describe('The round’s id under /v1/matches.'),
  })
  .openapi('BestRound');
