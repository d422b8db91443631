// A run climbs the major scale from middle C, so its 5th, 10th and 15th cards are notes of one chord.
import type { MoveEffect } from './move-effect.ts';

const SCALE = [0, 2, 4, 5, 7, 9, 11];
const LOWEST_HZ = 261.63;
/** Higher notes would be shrill, so a longer run climbs the top octave again. */
const HIGHEST_STEP = 21;

/** Steps of the scale. */
const MILESTONES = [[], [0, 2, 7], [0, 4, 7, 11, 14], [-7, 0, 4, 7, 9, 11, 14, 16]];
const SUMMIT = [11, 14];
const WIN = [0, 4, 7, 9, 11, 14, 11, 14, 16, 18];

export interface Note {
  readonly hertz: number;
  /** In seconds from the move. */
  readonly delay: number;
  /** From 0 to 1. */
  readonly strength: number;
}

function makeNote(step: number, delay: number, strength: number): Note {
  const semitones = 12 * Math.floor(step / SCALE.length) + (SCALE.at(step % SCALE.length) ?? 0);
  return { hertz: LOWEST_HZ * 2 ** (semitones / 12), delay, strength };
}

function spreadChord(steps: readonly number[], start: number, gap: number): Note[] {
  return steps.map((step, index) => makeNote(step, start + index * gap, 0.55));
}

function composeMove({ move }: MoveEffect): Note[] {
  if (move.type === 'joker') return spreadChord([4, 8], 0, 0.08);
  if (move.type === 'undone') return spreadChord([1, -1], 0, 0.08);
  if (move.type !== 'played') return [];
  const step = move.run - 1;
  return [makeNote(step > HIGHEST_STEP ? 14 + (step % SCALE.length) : step, 0, 1)];
}

/** A plain tune is the move's own note, with no flourish after it. A draw has no note. */
export function composeTune(effect: MoveEffect, plain: boolean): Note[] {
  const own = composeMove(effect);
  if (plain) return own;
  if (effect.won) return [...own, ...spreadChord(WIN, 0.25, 0.11)];
  const milestone = spreadChord(MILESTONES[effect.milestone] ?? [], 0.12, 0.075);
  const summit = spreadChord(effect.summit ? SUMMIT : [], 0.14 + milestone.length * 0.075, 0.13);
  return [...own, ...milestone, ...summit];
}

export function composeSample(): Note[] {
  return [0, 2, 4, 7].map((step, index) => makeNote(step, index * 0.13, 0.9));
}
