import { cardLabel, isCard, isOver, view, type Game, type Move } from '@longrun/engine';
import { countsStrokes, schemeOf } from '@longrun/scoring';
import type { Review, ReviewStep } from '@longrun/solver';
import { say } from './catalogues/en/review.ts';
import { joinSentences } from './lists.ts';
import { nameScore } from './names.ts';

/** To begin a sentence: `7♥`, `A draw`, `Stopping`. */
export function nameMoveAsSubject(move: Move): string {
  return isCard(move) ? cardLabel(move) : say(`subject-${move}`);
}

/** Of the position after a game's last move. */
export function explainLastPosition(position: Game): string {
  const { status } = view(position);
  if (status === 'won') return say('cleared');
  return say(isOver(status) ? 'ended' : 'unfinished');
}

function explainEnd(review: Review, position: Game): string[] {
  const hopeless = review.verdict === 'unwinnable' && view(position).status !== 'won';
  const jokers = position.setup.jokers === 0 ? 'none' : 'left';
  return [explainLastPosition(position), ...(hopeless ? [say('unwinnable', { jokers })] : [])];
}

function advise(id: 'kept-win' | 'was-better', { better, hidden }: ReviewStep): string[] {
  if (!better) return [];
  return [say(id, { move: nameMoveAsSubject(better) }), ...(hidden ? [say('hidden')] : [])];
}

function explainStep(review: Review, step: ReviewStep, position: Game): string[] {
  const index = position.moves.length;
  const before = review.steps[index - 1] ?? { verdict: review.verdict, reachable: review.par };
  const { verdict, reachable, pointsLost: points } = step;
  const move = nameMoveAsSubject(step.move);
  const { jokersLeft, waste } = view(position);
  const jokers = jokersLeft === 0 && (step.move !== 'undo' || waste !== 'joker') ? 'none' : 'left';
  const exact = before.reachable.exact && reachable.exact;
  // Where a win outranks any score, the best result says whether a joker could bring one.
  const { winOutranksScore } = schemeOf(position.setup);
  const winChanged = winOutranksScore && exact && before.reachable.won !== reachable.won;
  const amount = nameScore(position.setup, countsStrokes(position.setup) ? -points : points);
  const gaveUp = say(exact ? 'gave-up-points' : 'gave-up-at-least', { move, amount });

  if (before.verdict === 'winnable' && verdict === 'unwinnable') {
    const undone = review.steps
      .slice(index)
      .some((later) => later.move === 'undo' && later.verdict === 'winnable');
    const lost = say(undone ? 'lost-win-for-now' : 'lost-win', { move, jokers });
    return [lost, ...advise('kept-win', step)];
  }
  if (winChanged && !reachable.won) {
    return [say('lost-win-with-joker', { move }), ...advise('kept-win', step)];
  }
  if (
    step.move === 'undo' &&
    (winChanged || (before.verdict === 'unwinnable' && verdict === 'winnable'))
  ) {
    const regained = say('regained-win', { jokers: winChanged ? 'none' : jokers });
    return points > 0 && !winChanged ? [regained, gaveUp] : [regained];
  }
  const nothing = say(exact ? 'gave-up-nothing' : 'gave-up-nothing-found', { move });
  return [points > 0 ? gaveUp : nothing, ...advise('was-better', step)];
}

/** What a game's review says of the move made from `position`, or of the end if none was. */
export function explainReviewedMove(review: Review, position: Game): string {
  const step = review.steps[position.moves.length];
  return joinSentences(step ? explainStep(review, step, position) : explainEnd(review, position));
}
