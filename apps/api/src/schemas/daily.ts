import { z } from '@hono/zod-openapi';
import { DAILY_VARIANTS } from '@longrun/solver';
import type { Entry } from '../daily/leaderboard.ts';
import type { Participation } from '../daily/participation.ts';
import { CURSOR } from '../ranking.ts';
import { game, instant } from './game.ts';
import { name, streak } from './player.ts';
import { variantName } from './setup.ts';
import { count, options, orNull, par, result, shareOfPar, variantId } from './table.ts';

const MOST_ENTRIES = 100;

export const dailyParams = z.object({
  variant: variantName.openapi({ description: `One of ${DAILY_VARIANTS.join(', ')}.` }),
});

export const dateQuery = z.strictObject({
  date: z.iso
    .date('must be a date such as 2026-12-25')
    .optional()
    .describe('In UTC. Today by default.'),
});

export const pageQueryFields = {
  limit: z.coerce.number<string | number>().int().min(1).max(MOST_ENTRIES).default(20).openapi({
    type: 'integer',
    minimum: 1,
    maximum: MOST_ENTRIES,
    default: 20,
    description: 'The most that a page holds.',
  }),
  after: z
    .string()
    .regex(CURSOR, 'must be the “next” of an earlier page')
    .optional()
    .describe('The “next” of the page before.'),
  server: z
    .enum(['true', 'false'])
    .optional()
    .describe('For the bot: only the members of the Discord server that it names.'),
};

export const pageQuery = dateQuery.extend(pageQueryFields);

export const rankFields = {
  rank: count.describe('The line on the leaderboard.'),
  place: count.describe('Equal results share it.'),
  name,
  finishedAt: instant.describe('Of equal results, the earlier is listed first.'),
};

interface PageFields<Entry extends z.ZodType> {
  entries: z.ZodReadonly<z.ZodArray<Entry>>;
  next: z.ZodNullable<z.ZodString>;
  you: z.ZodUnion<[Entry, z.ZodNull]>;
}

export function pageFields<Entry extends z.ZodType>(entry: Entry): PageFields<Entry> {
  return {
    entries: z.array(entry).readonly().describe('Best first.'),
    next: z.string().nullable().describe('Pass it as “after” for the next page.'),
    you: orNull(entry).describe('Your own entry, on whichever page it is.'),
  };
}

const heading = {
  variant: variantId,
  date: z.iso.date().describe('In UTC.'),
  closed: z.boolean().describe('Whether its results are final and its deal is known.'),
  total: count.describe('The number of results on the leaderboard.'),
};

const you: z.ZodType<Participation & { place: number | null }> = z.object({
  name,
  game: orNull(game).describe('Your game of this daily, once you have started it.'),
  rank: count.nullable().describe('Your line on the leaderboard, once you have finished.'),
  place: count.nullable().describe('Your place, which equal results share.'),
  streak,
  unfinished: orNull(game).describe('Your game of the day before, while it can still be played.'),
});

export const daily = z
  .object({
    ...heading,
    now: instant.describe('The server’s present time.'),
    closesAt: instant.describe('01:00 UTC on the next day.'),
    options,
    deal: z.int().optional().describe('Once the daily has closed.'),
    par: par.optional(),
    you: you.nullable().describe('Null without a player’s token.'),
  })
  .openapi('Daily');

const entry: z.ZodType<Entry> = z
  .object({
    ...rankFields,
    ...result.shape,
    shareOfPar: shareOfPar.optional().describe('Once the daily has closed.'),
    gameId: z.string().optional().describe('Once the daily has closed.'),
  })
  .openapi('Entry', {
    example: {
      rank: 1,
      place: 1,
      name: 'Ada',
      won: true,
      score: 5460,
      finishedAt: '2026-12-25T08:15:00.000Z',
    },
  });

export const leaderboard = z.object({ ...heading, ...pageFields(entry) }).openapi('Leaderboard');
