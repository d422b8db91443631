import { z } from '@hono/zod-openapi';
import { DAY_POINTS, DAYS_COUNTED, PERIODS } from '@longrun/match';
import { TOTALS_CURSOR, type TotalEntry } from '../daily/totals.ts';
import { dateQuery, pageFields, pageQueryFields, rankFields } from './daily.ts';
import { count, variantId } from './table.ts';

const period = z.enum(PERIODS);

export const totalsQuery = z.strictObject({
  period: period.default('week').describe('A week from Monday, or a month, in UTC.'),
  date: dateQuery.shape.date.describe('Any day of the period, in UTC. Today by default.'),
  ...pageQueryFields,
  after: z
    .string()
    .regex(TOTALS_CURSOR, 'must be the “next” of an earlier page')
    .optional()
    .describe('The “next” of the page before.'),
});

const entry: z.ZodType<TotalEntry> = z
  .object({
    rank: rankFields.rank,
    place: count.describe('Equal points share it.'),
    name: rankFields.name.describe('The player’s name, as on the daily’s leaderboard.'),
    points: count.describe(
      `The sum of the player’s best ${DAYS_COUNTED.week} days of a week, or ${DAYS_COUNTED.month} of a month, at 1 to ${DAY_POINTS} a day.`,
    ),
    days: count.describe('How many of the period’s dailies the player finished.'),
  })
  .openapi('TotalEntry', {
    description: 'One player’s week or month.',
    example: { rank: 1, place: 1, name: 'Ada', points: 468, days: 6 },
  });

const page = pageFields(entry);

export const dailyTotals = z
  .object({
    variant: variantId.describe('The game whose dailies are added up.'),
    period: period.describe('Whether a week or a month is added up.'),
    from: z.iso.date().describe('The period’s first day.'),
    to: z.iso.date().describe('Its last day, which may be still to come.'),
    closed: z.boolean().describe('Whether the daily of its last day has closed.'),
    total: count.describe('The number of players who finished any of its dailies.'),
    ...page,
    entries: page.entries.describe('Most points first, and then most days.'),
  })
  .openapi('DailyTotals');
