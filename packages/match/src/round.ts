// The games of a round. Links and stored rounds name only a course and a number, so nothing here
// may change its answer.
import { toRulesChoice, newGame, parseDeal, type Game, type GameOptions } from '@longrun/engine';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { findCourse, type CourseId } from './courses.ts';

export const HOLES = 9;

/** Golf as played with real cards has no joker. A slip of the finger can be undone, for a stroke. */
export const ROUND_OPTIONS: GameOptions = { jokers: 0, undo: true };

export interface RoundKey {
  readonly course: CourseId;
  /** From 1 to 2^53 − 1, like a deal's. */
  readonly number: number;
}

/** A hash, so that one hole's deal tells nothing of the round's number or of another hole. */
function findHoleDeal({ course, number }: RoundKey, hole: number): number {
  const digest = sha256(utf8ToBytes(`${course}:${parseDeal(number)}:${hole}`));
  return Number(new DataView(digest.buffer).getBigUint64(0) >> 11n) || 1;
}

/** Holes are numbered from 1. As with real cards, a deal may be one that cannot be cleared. */
export function dealHole(round: RoundKey, hole: number): Game {
  const rules = findCourse(round.course).holes[hole - 1];
  if (!rules) throw new RangeError(`A round has holes 1 to ${HOLES}, not ${hole}.`);
  return newGame({ ...toRulesChoice(rules), ...ROUND_OPTIONS, deal: findHoleDeal(round, hole) });
}

export function dealRound(round: RoundKey): Game[] {
  return Array.from({ length: HOLES }, (_, index) => dealHole(round, index + 1));
}
