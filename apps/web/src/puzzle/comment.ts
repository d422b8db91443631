import type { View } from '@longrun/engine';
import type { PuzzleAttempt } from '@longrun/match';
import type { Judgement } from '@longrun/solver';
import { explainMiss, formatPuzzleLine } from '@longrun/words';
import { say } from '@longrun/words/puzzles';

/** As many moves as two lines of a small phone hold. */
const MOVES_TOLD = 10;

/** What the table says of a try. */
export function commentOnTry(
  { status, kept, solution, refutation }: Judgement,
  view: View,
  guided: boolean,
  attempt: PuzzleAttempt | undefined,
): string {
  if (status === 'solved') return say(attempt?.solved ? 'solved-first' : 'solved-later');
  if (refutation) {
    const playedOut = view.status === 'lost' && refutation.line.length > 0;
    return playedOut ? say('dead-end', { count: view.cardsLeft }) : explainMiss(refutation);
  }
  if (!guided) return say(kept > 0 ? 'right-so-far' : 'goal');
  const line = formatPuzzleLine(solution.slice(0, MOVES_TOLD));
  return say(solution.length > MOVES_TOLD ? 'way-begins' : 'way-to-win', { line });
}
