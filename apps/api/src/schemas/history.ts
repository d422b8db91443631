import { z } from '@hono/zod-openapi';
import { HISTORY_CURSOR, type HistoryPage } from '../player/history.ts';
import { count, options, orNull, record, result, rulesChoice, shareOfPar } from './table.ts';

const MOST_UPLOADED = 50;

const facts = {
  id: z.string().regex(/^[ -~]{1,100}$/, 'must be 1 to 100 characters of ASCII'),
  finishedAt: count.describe('In epoch milliseconds.'),
  fresh: z.boolean().describe('Not a retry. Of two fresh games of a deal, the first stays so.'),
  helped: z.boolean(),
};

const seconds = z.number().min(0).max(Number.MAX_SAFE_INTEGER).nullable().describe('Time played.');

export const upload = z.strictObject({
  games: z
    .array(
      z.strictObject({
        ...facts,
        record: z.unknown().describe('A GameRecord of a finished game. The server replays it.'),
        shareOfPar: z.number().min(0).max(1).nullable(),
        seconds: seconds.optional(),
      }),
    )
    .max(MOST_UPLOADED),
});

export const receipt = z
  .object({
    refused: z
      .array(z.object({ id: z.string(), detail: z.string() }))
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
    id: z.string(),
    kind: z.enum(['casual', 'solo', 'daily', 'race']),
    ...rulesChoice,
    ...options.shape,
    ...result.shape,
    longestRun: count,
    shareOfPar,
    seconds,
    daily: z.iso.date().nullable().describe('The date of a ranked daily.'),
    record: orNull(record).describe('Null for an open daily, and for a result stored by 0.1.0.'),
  })
  .openapi('FinishedGame');

export const historyPage: z.ZodType<HistoryPage> = z
  .object({
    games: z.array(finishedGame),
    cursor: z.string().describe('Keep it, and pass it as “after” to get what is new or changed.'),
    more: z.boolean(),
  })
  .openapi('History');
