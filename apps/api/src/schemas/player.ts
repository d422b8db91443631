import { z } from '@hono/zod-openapi';
import type { DailyStreak, Statistics } from '@longrun/scoring';
import type { Device } from '../player/devices.ts';
import { MAX_NAME_CHARACTERS } from '../player/name.ts';
import type { Profile } from '../player/profile.ts';
import { count, options, result, rulesChoice } from './table.ts';

export const name = z
  .string()
  .describe(`Up to ${MAX_NAME_CHARACTERS} characters in any script. Others may have the same.`);

const token = z.string().describe('Shown only this once.');

export const streak: z.ZodType<DailyStreak> = z
  .object({
    current: count.describe('Up to today or yesterday.'),
    best: count.describe('The longest so far.'),
  })
  .openapi('Streak', { description: 'Consecutive UTC dates with a finished daily.' });

const tally = {
  played: count.describe('Games finished.'),
  won: count.describe('Games won.'),
  winStreak: count.describe('Wins since the last loss.'),
  bestWinStreak: count.describe('The most wins in a row.'),
};

const byVariant = z.object({
  ...rulesChoice,
  ...options.shape,
  ...tally,
  best: result.nullable().describe('The best result without a hint.'),
  longestRun: count.describe('The most cards played in one run, without a hint.'),
  meanShareOfPar: z
    .number()
    .nullable()
    .describe(
      'Over the games that have a share: dailies, and others once they are reviewed. Null while there are none.',
    ),
  gamesWithShare: count.describe('How many games that mean is over.'),
});

const statistics: z.ZodType<Statistics> = z
  .object({
    ...tally,
    variants: z.array(byVariant).describe('By variant, house rules and options.'),
  })
  .openapi('Statistics', { description: 'Of finished games. A retry of a deal does not count.' });

export const player: z.ZodType<Profile> = z
  .object({
    name,
    statistics,
    streak,
    tables: z
      .object({ played: count.describe('Games finished.'), won: count.describe('Games won.') })
      .describe('Games shared at a table.'),
    backup: z.boolean().describe('Whether the player has linked, or asked for a backup.'),
    discord: z
      .object({
        name,
        showName: z.boolean().describe('Whether the Discord name is shown outside its servers.'),
      })
      .nullable()
      .describe('The linked user.'),
  })
  .openapi('Player');

export const newPlayer = z.object({ name, token }).openapi('NewPlayer');

export const credential = z.object({ token }).openapi('Credential');

export const linkCode = z
  .object({
    code: z.string().describe('To type on the other device. It works once.'),
    expiresAt: z.iso.datetime().describe('Ten minutes after it was made.'),
  })
  .openapi('LinkCode');

export const typedKey = z
  .string()
  .max(100)
  .openapi({ description: 'A link code or a recovery key, as typed.', example: 'K7QM-3XPD' });

const device: z.ZodType<Device> = z
  .object({
    id: z.string().describe('By which it can be removed.'),
    label: z.string().nullable().describe('Its browser and system, if it named any.'),
    addedAt: z.iso.datetime().describe('When it got its first token.'),
    usedAt: z.iso.datetime().describe('To within an hour.'),
    current: z.boolean().describe('Whether this request came from it.'),
  })
  .openapi('Device');

export const devices = z
  .object({
    devices: z.array(device).describe('Each one that has a token of the player’s.'),
    recoveryKey: z.boolean().describe('Whether there is one.'),
  })
  .openapi('Devices');
