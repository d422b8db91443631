// What the gateway bot sends of a bot.sqlite that 0.1.0 wrote.
import { z } from '@hono/zod-openapi';
import { VARIANTS } from '@longrun/engine';
import { discordId, matchId } from '../input.ts';

const variant = z.enum(VARIANTS.map(({ id }) => id));
const name = z.string().max(256);
const count = z.int().min(0);
const deal = z.int().min(1);
const par = z.object({ score: z.int(), won: z.boolean(), exact: z.boolean() });
const user = z.object({ id: discordId, name });
/** The engine checks it. */
const record = z.unknown();

export const oldPerson = user.extend({ servers: z.array(z.object({ id: discordId, name })) });

export const oldDaily = z.object({ variant, date: z.iso.date(), deal, par: par.nullable() });

/** `ranked` is false for a deal other than the one that this server has for the day. */
const day = z.object({ date: z.iso.date(), par, ranked: z.boolean() });

export const oldResult = z.object({
  matchId,
  kind: z.enum(['solo', 'daily', 'table']),
  /** The board's, as the game ended. */
  version: count,
  /** The board's as the game began, if the game is still on it. */
  firstVersion: count.nullable(),
  day: day.nullable(),
  deal,
  finishedAt: count,
  record,
  /** False if the bot stopped before it had worked out the share of par. */
  reviewed: z.boolean(),
  result: z.object({
    variant,
    jokers: z.literal([0, 1, 'unlimited']),
    undo: z.boolean(),
    won: z.boolean(),
    score: z.int(),
    longestRun: count,
    fresh: z.boolean(),
    helped: z.boolean(),
    shareOfPar: z.number().nullable(),
  }),
});

const board = z.object({
  id: matchId,
  version: count,
  channelId: discordId,
  changedAt: count,
  record,
});
const seat = user.extend({ points: z.int(), moved: z.boolean(), present: z.boolean() });

export const oldBoard = z.discriminatedUnion('kind', [
  board.extend({
    kind: z.literal('solo'),
    player: user,
    source: z.enum(['winnable', 'random', 'chosen']),
    fresh: z.boolean(),
    helped: z.boolean(),
  }),
  board.extend({ kind: z.literal('daily'), player: user, day, sharedIn: z.array(discordId) }),
  board.extend({
    kind: z.literal('table'),
    seating: z.object({ seats: z.array(seat), turn: discordId.nullable(), idleSince: count }),
    fresh: z.boolean(),
  }),
]);

export type OldPerson = z.infer<typeof oldPerson>;
export type OldDaily = z.infer<typeof oldDaily>;
export type Day = z.infer<typeof day>;
export type OldResult = z.infer<typeof oldResult>;
export type OldBoard = z.infer<typeof oldBoard>;
