// The puzzles that wait on this device. Each stays until it is tried, so a reload skips none.
import { DECK } from '@longrun/engine';
import * as v from 'valibot';
import { CountSchema } from '../storage/schemas.ts';
import { addAttempt, findAttempt, log, NumberSchema } from './attempts.ts';
import { keepStored } from '../storage/stored-value.ts';

const ProgressSchema = v.object({
  /** The puzzle that the rating chose. */
  rated: v.optional(NumberSchema),
  /** The streak's last puzzle, and how many were solved before it. */
  streak: v.optional(v.object({ puzzle: NumberSchema, before: CountSchema })),
  /** The moves on the table. */
  inHand: v.optional(
    v.object({ puzzle: NumberSchema, moves: v.array(v.picklist([...DECK, 'draw', 'joker'])) }),
  ),
});

export const progress = keepStored('puzzles.progress', ProgressSchema, {});

export function measureStreak(): number {
  const { streak } = progress.shown.value;
  const attempt = streak && findAttempt(streak.puzzle);
  if (!attempt) return streak?.before ?? 0;
  return attempt.solved ? streak.before + 1 : 0;
}

/** Counts the end of a try, if it is the first at its puzzle. */
export function countTry(puzzle: number, difficulty: number, solved: boolean): void {
  const { streak } = progress.read();
  const length = solved && streak?.puzzle === puzzle ? streak.before + 1 : 0;
  addAttempt({ puzzle, difficulty, solved, at: Date.now(), streak: length });
}

export function forgetPuzzles(): void {
  log.forget();
  progress.forget();
}
