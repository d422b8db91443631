import { z } from '@hono/zod-openapi';
import { MAX_DEAL } from '@longrun/engine';
import { HISTORY_CURSOR } from '../player/history.ts';
import { MOST_ATTEMPTS, type AttemptPage } from '../puzzle/attempts.ts';
import type { JudgedTry, ShownPuzzle } from '../puzzle/tries.ts';
import { card, count, record, tableMove, view } from './table.ts';

/** Far beyond any puzzle's estimate and any streak. */
const [MOST_DIFFICULTY, LONGEST_STREAK] = [4000, 100_000];
const NOT_A_NUMBER = `must be a whole number from 1 to ${MAX_DEAL}`;

const number = z
  .int()
  .min(1)
  .max(MAX_DEAL)
  .describe('The puzzle’s number, which always gives the same position.');
const difficulty = count.max(MOST_DIFFICULTY).describe('An estimate, on the rating’s scale.');

export const puzzleParams = z.object({
  number: z
    .string()
    .refine((text) => /^\d+$/.test(text) && number.safeParse(Number(text)).success, NOT_A_NUMBER)
    .openapi({ description: `From 1 to ${MAX_DEAL}.`, example: '1' }),
});

const puzzleFields = {
  number,
  difficulty,
  record,
  view,
  stock: z.array(card).describe('Next card first.'),
};

export const puzzle: z.ZodType<ShownPuzzle> = z.object(puzzleFields).openapi('Puzzle');

export const dailyPuzzle: z.ZodType<ShownPuzzle & { date: string }> = z
  .object({ date: z.iso.date().describe('In UTC.'), ...puzzleFields })
  .openapi('DailyPuzzle');

const standingFields = {
  rating: z.int().describe('Glicko-2.'),
  provisional: z.boolean().describe('Whether the rating has yet to settle.'),
  tried: count.describe('The puzzles that you have tried.'),
  solved: count.describe('At the first try.'),
  bestStreak: count.describe('The most solved in one streak.'),
};

export const standing = z.object(standingFields).openapi('PuzzleStanding');

const refutation = z.object({
  move: tableMove.describe('The move that lost the win.'),
  line: z.array(tableMove).describe('The best way on from it, to its dead end.'),
  cardsLeft: count.describe('At that end. No line leaves fewer.'),
  stranded: z.array(card).describe('Cards that no line can play any more.'),
});

const firstTry = z.object({
  solved: z.boolean().describe('Whether the first try won.'),
  change: z.int().describe('Of the rating.'),
});

export const judgedTry: z.ZodType<JudgedTry> = z
  .object({
    ...puzzleFields,
    status: z.enum(['open', 'solved', 'missed']).describe('“open” while it can still be won.'),
    kept: count.describe('How many of the moves, from the first, keep the win.'),
    refutation: refutation.nullable().describe('Why a missed try cannot be won.'),
    solution: z.array(tableMove).nullable().describe('From after the kept moves. Null while open.'),
    you: z
      .object({
        ...standingFields,
        firstTry: firstTry
          .nullable()
          .describe('The try that counted for your rating. Null if there is none.'),
      })
      .nullable()
      .describe('For a player, before the first move and once the try has ended.'),
  })
  .openapi('PuzzleTry', { description: 'Its view and stock are those after the moves.' });

const attempt = z
  .strictObject({
    puzzle: number,
    difficulty,
    solved: z.boolean().describe('Whether the first try won.'),
    at: count.describe('In epoch milliseconds.'),
    streak: count.max(LONGEST_STREAK).describe('The length of the streak that it made, or 0.'),
  })
  .openapi('PuzzleAttempt');

export const attemptUpload = z.strictObject({
  attempts: z
    .array(attempt)
    .max(MOST_ATTEMPTS)
    .describe('First tries that were made away from the server.'),
});

export const attemptPage: z.ZodType<AttemptPage> = z
  .object({
    attempts: z.array(attempt).describe('Your first tries.'),
    cursor: z.string().regex(HISTORY_CURSOR).describe('Pass it as “after” to get what is new.'),
    more: z.boolean().describe('Whether another page is ready.'),
  })
  .openapi('PuzzleAttempts');
