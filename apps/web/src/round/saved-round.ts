// A round played alone. It has a localStorage key of its own, written in the same tick as each move.
import { fromRecord, randomDeal, toRecord } from '@longrun/engine';
import { beginAttempt, findCourse, dealHole, HOLES, isFinished } from '@longrun/match';
import type { Attempt, RoundKey } from '@longrun/match';
import * as v from 'valibot';
import { onStoredElsewhere, readStored, removeStored } from '../storage/local.ts';
import { listStoredKeys, writeStored } from '../storage/local.ts';
import { CountSchema, TimeSchema } from '../storage/schemas.ts';
import { findRecentSighting } from '../storage/seen-cards.ts';

export interface SavedHole extends Attempt {
  /** The time of the last move, which for a finished hole is its end. */
  readonly playedAt: number;
}

export interface SavedRound extends RoundKey {
  /** Tells one go at this round from another. */
  readonly attempt: string;
  /** Those dealt so far. The last is on the table. */
  readonly holes: readonly SavedHole[];
  readonly givenUp: boolean;
  /** Grows with each change, so that a tab can tell whether its own copy is the newer. */
  readonly revision: number;
}

const START = 'round.';

const HoleSchema = v.object({
  record: v.unknown(),
  fresh: v.boolean(),
  helped: v.boolean(),
  playedAt: TimeSchema,
});
const RoundSchema = v.object({
  course: v.custom<RoundKey['course']>((course) => findCourse(course) !== undefined),
  number: v.pipe(CountSchema, v.minValue(1)),
  attempt: v.pipe(v.string(), v.regex(/^\w{1,20}$/)),
  holes: v.pipe(v.array(HoleSchema), v.minLength(1), v.maxLength(HOLES)),
  givenUp: v.boolean(),
  revision: CountSchema,
});

function nameKey({ course, number }: RoundKey): string {
  return `${START}${course}.${number}`;
}

/** A hole is practice if the player has lately seen its cards. */
export function beginHole(round: RoundKey, hole: number): SavedHole {
  const game = dealHole(round, hole);
  return { ...beginAttempt(game, findRecentSighting(game) !== undefined), playedAt: Date.now() };
}

export function beginRound({ course, number }: RoundKey): SavedRound {
  const [attempt, holes] = [randomDeal().toString(36), [beginHole({ course, number }, 1)]];
  return { course, number, attempt, holes, givenUp: false, revision: 0 };
}

export function findHoleInPlay({ holes }: SavedRound): SavedHole {
  return holes.at(-1) as SavedHole;
}

/** The hole that the player goes on with, from 1. */
export function findNextHole({ holes }: SavedRound): number {
  return holes.filter(isFinished).length + 1;
}

export function isComplete(round: SavedRound): boolean {
  return !round.givenUp && round.holes.length === HOLES && isFinished(findHoleInPlay(round));
}

export function isInHand(round: SavedRound): boolean {
  return !round.givenUp && !isComplete(round);
}

/** Replaying nine holes takes a moment, so a copy that is up to date is given back as it is. */
function readRound(key: string, own?: SavedRound): SavedRound | null {
  return readStored(key, (data) => {
    const stored = v.parse(RoundSchema, data);
    if (own && own.revision >= stored.revision) return own;
    const holes = stored.holes.map(({ record, ...hole }) => ({
      ...hole,
      game: fromRecord(record),
    }));
    if (!holes.slice(0, -1).every(isFinished)) throw new Error('A hole was skipped');
    return { ...stored, holes };
  });
}

export function loadRound(key: RoundKey): SavedRound | null {
  return readRound(nameKey(key));
}

/** The round with whatever another tab has added to it. */
export function reloadRound(own: SavedRound): SavedRound {
  return readRound(nameKey(own), own) ?? own;
}

/** The one last played comes first. */
export function loadRounds(): SavedRound[] {
  return listStoredKeys(START)
    .flatMap((key) => readRound(key) ?? [])
    .sort((a, b) => findHoleInPlay(b).playedAt - findHoleInPlay(a).playedAt);
}

/** Gives the round as it was stored. */
export function saveRound(round: SavedRound): SavedRound {
  const saved = { ...round, revision: round.revision + 1 };
  const holes = saved.holes.map(({ game, ...hole }) => ({ record: toRecord(game), ...hole }));
  writeStored(nameKey(saved), { ...saved, holes });
  return saved;
}

export function forgetRound(key: RoundKey): void {
  removeStored(nameKey(key));
}

/** Returns its undoing. */
export function onRoundSavedElsewhere(listener: () => void): () => void {
  return onStoredElsewhere((key) => {
    if (key.startsWith(START)) listener();
  });
}
