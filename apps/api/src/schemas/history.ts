import { z } from '@hono/zod-openapi';
import { HISTORY_CURSOR, type HistoryPage } from '../player/history.ts';
import { GAME_CURSOR, type GameList } from '../player/game-list.ts';
import { pageQueryFields } from './daily.ts';
import { instant } from './game.ts';
import { count, options, orNull, record, result, rulesChoice, shareOfPar } from './table.ts';

const MOST_UPLOADED = 50;

const facts = {
  id: z
    .string()
    .regex(/^[ -~]{1,100}$/, 'must be 1 to 100 characters of ASCII')
    .describe('Of your choosing. A game is stored once under it.'),
  finishedAt: count.describe('In epoch milliseconds.'),
  fresh: z.boolean().describe('Not a retry. Of two fresh games of a deal, the first stays so.'),
  helped: z.boolean().describe('Played with a hint, so that it sets no record.'),
};

const seconds = z.number().min(0).max(Number.MAX_SAFE_INTEGER).nullable().describe('Time played.');

export const upload = z.strictObject({
  games: z
    .array(
      z.strictObject({
        ...facts,
        record: z.unknown().describe('A GameRecord of a finished game. The server replays it.'),
        shareOfPar: z
          .number()
          .min(0)
          .max(1)
          .nullable()
          .describe('Null if not known. It is taken on trust.'),
        seconds: seconds.optional(),
      }),
    )
    .max(MOST_UPLOADED)
    .describe('Finished games that no referee has seen.'),
});

export const receipt = z
  .object({
    refused: z
      .array(
        z.object({
          id: z.string().describe('As it was sent.'),
          detail: z.string().describe('Why it was refused.'),
        }),
      )
      .describe('Games whose records do not replay to an end. All the others are stored.'),
  })
  .openapi('UploadReceipt');

export const historyQuery = z.strictObject({
  after: z
    .string()
    .regex(HISTORY_CURSOR, 'must be the “cursor” of an earlier page')
    .optional()
    .describe('The “cursor” of the page before.'),
});

const finishedGame = z
  .object({
    ...facts,
    id: z.string().describe('Store games by it, since one that changes comes again.'),
    kind: z
      .enum(['casual', 'solo', 'daily', 'race'])
      .describe('“casual” was played in a browser and backed up.'),
    ...rulesChoice,
    ...options.shape,
    ...result.shape,
    longestRun: count.describe('The most cards played in one run.'),
    shareOfPar,
    seconds,
    daily: z.iso.date().nullable().describe('The date of a ranked daily.'),
    record: orNull(record).describe('Null for an open daily, and for a result stored by 0.1.0.'),
  })
  .openapi('FinishedGame');

export const historyPage: z.ZodType<HistoryPage> = z
  .object({
    games: z
      .array(finishedGame)
      .describe('In the order in which they were stored or last changed.'),
    cursor: z.string().describe('Keep it, and pass it as “after” to get what is new or changed.'),
    more: z.boolean().describe('Whether another page is ready.'),
  })
  .openapi('History');

export const gameListQuery = z.strictObject({
  status: z.enum(['finished', 'unfinished']).optional().describe('Only these. By default, all.'),
  limit: pageQueryFields.limit,
  after: z
    .string()
    .regex(GAME_CURSOR, 'must be the “next” of an earlier page')
    .optional()
    .describe('The “next” of the page before.'),
});

const listedGame = z
  .object({
    id: z.string().describe('Names your part in this one game, as it does among finished games.'),
    matchId: z
      .string()
      .nullable()
      .describe(
        'Read or play on at /v1/matches/{id}, which may hold a later deal by now. Null for a casual game.',
      ),
    kind: z
      .enum(['casual', 'solo', 'daily', 'table', 'race', 'round'])
      .describe('“casual” was played in a browser and backed up.'),
    variant: rulesChoice.variant,
    rules: rulesChoice.rules,
    daily: z.iso.date().nullable().describe('The date of a daily.'),
    fresh: facts.fresh,
    startedAt: instant.nullable().describe('Null for a casual game, and for one stored by 0.1.0.'),
    finishedAt: instant
      .nullable()
      .describe('Null until your result is final, which in a race is when it ends.'),
    result: result.extend({ shareOfPar }).nullable().describe('Null until then, and for a round.'),
    strokes: z.int().nullable().describe('The result of a finished round.'),
    record: orNull(record).describe(
      'Null without a result, for an open daily, and for a result stored by 0.1.0.',
    ),
  })
  .openapi('ListedGame', {
    description: 'One of your games. Its house rules are given once it has a result.',
  });

export const gameList: z.ZodType<GameList> = z
  .object({
    games: z.array(listedGame).describe('The last to start comes first.'),
    next: z.string().nullable().describe('Pass it as “after” for the next page. Null on the last.'),
  })
  .openapi('GameList');
