// The latest try at each of the last few challenges, written in the same tick as each move.
import { parseMove, type Move } from '@longrun/engine';
import * as v from 'valibot';
import { keepStored } from '../storage/stored-value.ts';
import { CountSchema } from '../storage/schemas.ts';

export interface SavedTry {
  readonly number: number;
  /** Tells one try at this challenge from another. */
  readonly attempt: string;
  readonly moves: readonly Move[];
  /** Whether the player has watched a way to meet the goal. */
  readonly helped: boolean;
}

const MOST_KEPT = 30;

const TrySchema = v.object({
  number: CountSchema,
  attempt: v.pipe(v.string(), v.regex(/^\w{1,20}$/)),
  moves: v.array(v.pipe(v.string(), v.transform(parseMove))),
  helped: v.boolean(),
});

const stored = keepStored<{ tries: SavedTry[] }>(
  'challenges',
  v.object({ tries: v.array(TrySchema) }),
  { tries: [] },
);

/** It follows other tabs. */
export function findTry(number: number): SavedTry | undefined {
  return stored.shown.value.tries.find((saved) => saved.number === number);
}

export function saveTry(saved: SavedTry): void {
  const others = stored.read().tries.filter(({ number }) => number !== saved.number);
  stored.change({ tries: [...others, saved].slice(-MOST_KEPT) });
}

export const forgetTries: () => void = stored.forget;
