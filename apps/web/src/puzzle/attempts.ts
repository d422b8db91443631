// This browser's log of first tries, from which the rating and the best streak follow.
import { keepFirstAttempts, type PuzzleAttempt } from '@longrun/match';
import * as v from 'valibot';
import { computed, type ComputedRef } from 'vue';
import { CountSchema, TimeSchema } from '../storage/schemas.ts';
import { keepStored } from '../storage/stored-value.ts';

export const NumberSchema = v.pipe(CountSchema, v.minValue(1));

const AttemptSchema = v.object({
  puzzle: NumberSchema,
  difficulty: CountSchema,
  solved: v.boolean(),
  at: TimeSchema,
  streak: CountSchema,
  /** The mark of the sync state under which the server has it. */
  sent: v.optional(v.string()),
});

const LogSchema = v.object({
  attempts: v.array(AttemptSchema),
  /** Where the server's log goes on, for the sync state with this mark. */
  fetched: v.optional(v.object({ mark: v.string(), cursor: v.string() })),
});

export const log = keepStored('puzzles.attempts', LogSchema, { attempts: [] });

export const attempts: ComputedRef<readonly PuzzleAttempt[]> = computed(
  () => log.shown.value.attempts,
);

export function findAttempt(puzzle: number): PuzzleAttempt | undefined {
  return attempts.value.find((attempt) => attempt.puzzle === puzzle);
}

/** Does nothing for a puzzle that has been tried, whatever the clock has done since. */
export function addAttempt(attempt: PuzzleAttempt): void {
  const known = log.read().attempts;
  if (known.some(({ puzzle }) => puzzle === attempt.puzzle)) return;
  log.change({ attempts: [...known, attempt] });
}

/** Takes in attempts that the server has. */
export function mergeAttempts(given: readonly PuzzleAttempt[], mark: string): void {
  const marked = given.map((attempt) => ({ ...attempt, sent: mark }));
  log.change({ attempts: keepFirstAttempts([...marked, ...log.read().attempts]) });
}
