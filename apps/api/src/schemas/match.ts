import { z } from '@hono/zod-openapi';
import {
  COURSES,
  HOLES,
  MAX_SEATS,
  STRENGTHS,
  type MatchView,
  type SeatView,
} from '@longrun/match';
import type { ChangedMatch } from '../match/referee.ts';
import { gameFields, instant, wantedMoves } from './game.ts';
import { courseName, holeNumber, round } from './round.ts';
import { difficulty, setup, variantName } from './setup.ts';
import { count, event, move, options, orNull, record, result, rulesChoice } from './table.ts';

const MAX_COUNTDOWN_SECONDS = 30;

export const matchParams = z.object({
  id: z.string().openapi({
    description: 'The code of a table or a race may be in any letter case, without its hyphens.',
    example: 'KQM-XPD-RTV',
  }),
});

export const holeQuery = z.object({
  hole: z.coerce
    .number<string | number>()
    .pipe(holeNumber)
    .optional()
    .openapi({ type: 'integer', minimum: 1, maximum: HOLES, description: 'For a round.' }),
});

export const strength = z
  .enum(STRENGTHS)
  .openapi('Strength', { description: 'How well the coach plays.' });

const pace = z
  .enum(['live', 'leisure'])
  .describe('Live, a race lasts 10 minutes and a round 30. At leisure, either lasts 24 hours.');
const expected = z
  .int()
  .min(2)
  .max(MAX_SEATS)
  .describe('A race at leisure stays open until this many have played, or its day is up.');

const seat: z.ZodType<SeatView> = z
  .object({
    seat: count.describe('The seat’s number, which is not used again.'),
    name: z.string().describe('What the player goes by.'),
    host: z.boolean().describe('Whether this seat may start the match and remove others.'),
    present: z.boolean().describe('False for someone who has left.'),
    cardsLeft: count.describe('On the tableau of the seat’s game.'),
    score: z
      .int()
      .describe(
        'At a table, this player’s part. In a round, minus the strokes of all holes up to “hole”.',
      ),
    moves: count.describe('How many moves the seat’s game has had.'),
    finished: z.boolean().describe('Whether the seat’s play is over.'),
    place: count.nullable().describe('Once the match is over. Equal results share a place.'),
    discord: z
      .object({
        userId: z.string().describe('The Discord user’s id.'),
        name: z.string().describe('What the player goes by.'),
      })
      .optional()
      .describe('Only for the bot, in the server where this player sat down.'),
    coach: orNull(strength).optional().describe('In a race: set if the seat is the coach’s.'),
    wins: count.optional().describe('In a race: first places in its series of rematches.'),
    record: record.optional().describe('In a race that is over: the whole game.'),
    seconds: z.number().optional().describe('In a live race that is over: the time taken.'),
    hole: holeNumber.optional().describe('In a round: the one in play, which “cardsLeft” is of.'),
    results: z.array(result).readonly().optional().describe('In a round: of the finished holes.'),
    records: z.array(record).readonly().optional().describe('In a round that is over: each hole.'),
  })
  .openapi('Seat');

const matchFields = {
  ...z.object(gameFields).partial().shape,
  id: z.string().describe('Anyone who has it may watch, or ask for a seat.'),
  version: count
    .optional()
    .describe('Of the game in “view”. It grows with each move and each new deal.'),
  kind: z
    .enum(['solo', 'daily', 'table', 'race', 'round'])
    .describe('A table shares one game. In a race or a round, each seat has its own.'),
  status: z
    .enum(['waiting', 'playing', 'over'])
    .describe('It is “waiting” until the start’s countdown has ended.'),
  revision: count.describe('Grows with every change to the match.'),
  now: instant.describe('The server’s present time.'),
  ...rulesChoice,
  options,
  seats: z.array(seat).readonly().describe('In the order of joining.'),
  you: count.nullable().describe('The number of your seat.'),
  lastMove: orNull(move).optional().describe('Of the game in “view”. Null before its first.'),
  firstVersion: count.optional().describe('The version before this game’s first move.'),
  fresh: z.boolean().optional().describe('False for a retry, which does not count.'),
  helped: z.boolean().optional().describe('True after a hint. The game then sets no record.'),
  source: z
    .enum(['winnable', 'random', 'chosen'])
    .optional()
    .describe('Where a solo game’s deal came from.'),
  difficulty: difficulty.optional(),
  private: z.boolean().optional().describe('True for a solo game that was made private.'),
  deal: z.int().optional().describe('Of your solo game, if you chose it.'),
  startsAt: instant
    .nullable()
    .optional()
    .describe('Set by the start. While waiting, the end of the countdown.'),
  joinRefusal: z
    .enum(['match-full', 'already-started', 'match-over', 'removed'])
    .nullable()
    .optional()
    .describe('Why you could not join this table or race now.'),
  turn: count.nullable().optional().describe('At a table: the number of the seat in turn.'),
  skippableAt: instant
    .optional()
    .describe('At a table: from when the seat in turn may be skipped. In a lobby, the host.'),
  mayEnd: z
    .boolean()
    .optional()
    .describe('At a table: whether you may end a game that could go on.'),
  pace: pace.optional(),
  expected: count.optional().describe('How many a race at leisure waits for.'),
  deadline: instant.nullable().optional().describe('When a race ends at the latest.'),
  rematch: z.string().nullable().optional().describe('The id of a race’s rematch.'),
  round: round.optional(),
  weekly: z
    .object({
      week: z.string().describe('The ISO week, such as 2026-W52.'),
      closesAt: instant.describe('When unfinished rounds are resigned.'),
    })
    .optional()
    .describe('Set for an attempt at a weekly round.'),
};

export const match: z.ZodType<MatchView> = z.object(matchFields).openapi('Match', {
  description:
    'In a race, “version”, “view” and “score” are of your own game, and come only with a seat. ' +
    'In a round they are of your hole in play, and “result” comes with the last.',
});

export const changedMatch: z.ZodType<ChangedMatch> = z
  .object({
    ...matchFields,
    events: z.array(event).readonly().describe('What your moves did, in order.'),
  })
  .openapi('ChangedMatch');

const ofAnyKind = {
  variant: variantName.default('tripeaks'),
  rules: setup.rules,
  jokers: setup.jokers,
  difficulty: difficulty.optional(),
};
const ofOpenDeal = {
  deal: setup.deal,
  winnable: z.boolean().optional().describe('True by default, unless a deal is given.'),
};

export const wantedMatch = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({
      kind: z.literal('race').describe('Each player has a game of one secret deal.'),
      ...ofAnyKind,
      undo: setup.undo,
      pace: pace.optional(),
      expected: expected.optional(),
    }),
    z.strictObject({
      kind: z.literal('round').describe('The nine holes of a course, for strokes.'),
      course: courseName.prefault(COURSES[0]?.id ?? ''),
      variant: variantName.optional().describe('Not used: each hole has rules of its own.'),
      pace: pace.optional(),
      expected: expected.optional(),
      solo: z.boolean().optional().describe('To play alone: it starts at once, with no deadline.'),
    }),
    z.strictObject({
      kind: z.literal('table').describe('The players take turns at one game.'),
      ...ofAnyKind,
      ...ofOpenDeal,
    }),
    z.strictObject({
      kind: z.literal('solo').describe('A game of your own.'),
      ...ofAnyKind,
      ...ofOpenDeal,
      undo: setup.undo,
      private: z
        .boolean()
        .optional()
        .describe(
          'The Discord bot then shows it to you alone. Anyone with its id may still watch.',
        ),
    }),
  ],
  {
    error: ({ input }) =>
      input instanceof Object ? 'must be "race", "round", "table" or "solo"' : undefined,
  },
);

export const wantedStart = z.strictObject({
  countdown: z
    .int()
    .min(0)
    .max(MAX_COUNTDOWN_SECONDS)
    .default(0)
    .describe('Seconds until the cards are dealt.'),
});

export const wantedDraws = wantedMoves.pick({ version: true });

export const wantedDeal = z.strictObject({
  version: count.describe('The version of the game that you last saw.'),
  deal: z.enum(['retry', 'new']).describe('The same cards again, which does not count, or others.'),
});
