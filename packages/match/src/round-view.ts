import { view, type View } from '@longrun/engine';
import { resultOf, score, type Result, type Score } from '@longrun/scoring';
import type { CourseId } from './courses.ts';
import { findHoleJustEnded, listResults } from './holes.ts';
import type { RaceSeat, Round } from './match.ts';
import { makeScorecard, type HoleMarks, type Scorecard } from './scorecard.ts';

export interface EndedHole {
  readonly hole: number;
  readonly view: View;
  readonly score: Score;
  readonly result: Result;
}

export interface RoundView {
  readonly course: CourseId;
  readonly solo: boolean;
  /** Once the deals are no secret. */
  readonly number?: number;
  /** The viewer's, from 1. Null without a seat. */
  readonly hole: number | null;
  readonly scorecard: Scorecard | null;
  /** For each hole, once it is worked out and the viewer has finished it or the round is over. */
  readonly marks: readonly (HoleMarks | null)[];
  /** How the viewer's last hole ended, until their first move on the next. */
  readonly lastHole?: EndedHole;
}

export function countHole({ past = [] }: RaceSeat): number {
  return past.length + 1;
}

function viewEndedHole(seat: RaceSeat): EndedHole | undefined {
  const game = findHoleJustEnded(seat)?.game;
  const hole = countHole(seat) - 1;
  return game && { hole, view: view(game), score: score(game), result: resultOf(game) };
}

export function viewRound(round: Round, seat: RaceSeat | undefined, secret: boolean): RoundView {
  const { course, solo, number } = round;
  const results = seat ? listResults(seat) : [];
  // Par tells whether a hole can be cleared, which would help whoever has yet to play it.
  const marks = round.marks.map((mark, index) => (!secret || index < results.length ? mark : null));
  const lastHole = seat && viewEndedHole(seat);
  return {
    course,
    solo,
    ...(!secret && { number }),
    hole: seat ? countHole(seat) : null,
    scorecard: seat ? makeScorecard(course, results, marks) : null,
    marks,
    ...(lastHole && { lastHole }),
  };
}
