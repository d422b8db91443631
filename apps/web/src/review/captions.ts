// What the review says of the position on the table. Each figure belongs to the line that is shown.
import { isOver, view, type Game } from '@longrun/engine';
import { isOutrankedByWin, score } from '@longrun/scoring';
import type { Review } from '@longrun/solver';
import { formatScore, nameDeal, nameMoveAsSubject, nameScore } from '@longrun/words';
import { say } from '@longrun/words/review';
import { markHouseRules } from '../table/labels.ts';
import { findReachable, type Sideline } from './sideline.ts';

export function writeSubtitle(game: Game): string {
  return say('subtitle', { deal: markHouseRules(game.setup, nameDeal(game.setup)) });
}

export function writeHeading(game: Game, position: Game, sideline: Sideline | null): string {
  const total = nameScore(game.setup, score(position).total);
  if (sideline) {
    const { kind, shown, moves } = sideline;
    return say(`at-${kind}-line`, { shown, moves: moves.length, score: total });
  }
  const [made, moves] = [position.moves.length, game.moves.length];
  return made < moves
    ? say('at-move', { move: made + 1, moves, score: total })
    : say('at-end', { score: total });
}

export function explainSideline({ moves, shown, end }: Sideline): string {
  const next = moves[shown];
  if (next) return say('comes-next', { move: nameMoveAsSubject(next) });
  if (end.won) return say('cleared');
  return say(end.exact ? 'stop-is-best' : 'stop-is-best-found');
}

export function writeCaption(
  review: Review | null,
  position: Game,
  sideline: Sideline | null,
): string {
  if (!review) return say('reach-unknown');
  const { par } = review;
  const withPar = (reach: string): string =>
    par.exact ? say('with-par', { reach, par: formatScore(position.setup, par.score) }) : reach;
  const { status, jokersLeft } = view(position);
  const end = sideline?.end ?? findReachable(review, position.moves.length);
  const score = formatScore(position.setup, end.score);
  if (sideline?.kind === 'winning') {
    return withPar(
      say('reach-winning-line', { score, jokers: jokersLeft === 0 ? 'none' : 'left' }),
    );
  }
  if (!sideline && isOver(status)) return withPar(say('reach-final', { score }));
  if (!end.exact) return say('reach-at-least', { score });
  // Such a score may lie above par and still be the worse result, so the two are not compared.
  const outranked = isOutrankedByWin(position.setup, end, par);
  return outranked ? say('reach-no-win', { score }) : withPar(say('reach', { score }));
}

/** The graph's mark at the move that lost the win. */
export function writeLostMark({ steps, lostAt }: Review, { setup }: Game): string {
  const step = steps[lostAt ?? -1];
  const jokerWins =
    step?.reachable.won || (setup.jokers === 'unlimited' && step?.move !== 'resign');
  return say(jokerWins ? 'mark-joker-needed' : 'mark-lost');
}
