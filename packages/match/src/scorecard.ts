// A round's scorecard. Everything on it is in strokes, so lower is better.
import type { Par, Result } from '@longrun/scoring';
import { findCourse, type CourseId, type HoleId } from './courses.ts';

/** What a hole's strokes are measured against. Each is left out until it is known. */
export interface HoleMarks {
  readonly coach?: Result | undefined;
  readonly par?: Par | undefined;
}

interface MarkStrokes {
  readonly coach: number | null;
  readonly par: number | null;
  /** False where the solver ran out of budget, so that true par may be lower. */
  readonly parExact: boolean;
}

export interface ScorecardHole extends MarkStrokes {
  /** From 1. */
  readonly hole: number;
  readonly id: HoleId;
  /** Null until the hole is finished. */
  readonly strokes: number | null;
  /** The strokes up to and including this hole. */
  readonly total: number | null;
  /** Whether its tableau was cleared. */
  readonly won: boolean;
}

/** The totals are over the finished holes. The coach's and par are null while one of those lacks it. */
export interface Scorecard extends MarkStrokes {
  readonly course: CourseId;
  readonly holes: readonly ScorecardHole[];
  /** The number of finished holes. */
  readonly played: number;
  readonly strokes: number;
}

/** Subtracted and not negated, which would give −0. */
export function countStrokes({ score }: Pick<Result, 'score'>): number {
  return 0 - score;
}

function addStrokes(results: readonly Result[]): number {
  return results.reduce((sum, result) => sum + countStrokes(result), 0);
}

function addMarks(marks: readonly (Result | undefined)[]): number | null {
  return marks.every((mark) => mark !== undefined) ? addStrokes(marks) : null;
}

/** `results` are those of the finished holes, and both lists start at the first hole. */
export function makeScorecard(
  course: CourseId,
  results: readonly Result[],
  marks: readonly (HoleMarks | null | undefined)[] = [],
): Scorecard {
  const holes = findCourse(course).holes.map(({ id }, index): ScorecardHole => {
    const result = results[index];
    const { coach, par } = marks[index] ?? {};
    return {
      hole: index + 1,
      id,
      strokes: result ? countStrokes(result) : null,
      total: result ? addStrokes(results.slice(0, index + 1)) : null,
      won: result?.won ?? false,
      coach: coach ? countStrokes(coach) : null,
      par: par ? countStrokes(par) : null,
      parExact: par?.exact ?? true,
    };
  });
  const passed = results.map((_, index) => marks[index]);
  return {
    course,
    holes,
    played: results.length,
    strokes: addStrokes(results),
    coach: addMarks(passed.map((mark) => mark?.coach)),
    par: addMarks(passed.map((mark) => mark?.par)),
    parExact: holes.slice(0, results.length).every(({ parExact }) => parExact),
  };
}
