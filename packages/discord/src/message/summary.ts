import { newGame, playAll, type GameRecord } from '@longrun/engine';
import { explainReviewedMove, nameScoreLine } from '@longrun/words';
import { say as sayOfCasualEnd } from '@longrun/words/casual-end';
import { say } from '@longrun/words/discord';
import { say as sayInReview } from '@longrun/words/review';
import type { GameReview, OpenMatch } from '../api.ts';
import { formatRelativeTime } from './markdown.ts';
import { dotted, lines, paragraphs } from './message.ts';

function itemiseScore({ variant, view, score }: OpenMatch): string {
  const earned = score.lines.filter(({ count }) => count > 0);
  return lines(
    ...earned.map(({ kind, count, points }) => {
      const label = nameScoreLine(kind, variant);
      return kind === 'win'
        ? say('end-line', { label, points })
        : say('end-line-counted', { label, count, points });
    }),
    say('end-longest-run', { count: view.longestRun }),
  );
}

function describePar({ par: { score, won, exact }, shareOfPar }: GameReview): string {
  if (!exact) return say('end-par-inexact', { score });
  return say(won && shareOfPar === null ? 'end-par-for-win' : 'end-par', { score });
}

function explainLoss({ moves, ...setup }: GameRecord, review: GameReview): string {
  const { verdict, steps, lostAt } = review;
  const jokers = setup.jokers === 0 ? 'none' : 'left';
  if (verdict === 'unwinnable') return sayInReview('unwinnable', { jokers });
  if (moves.at(-1) === 'resign' && (steps.at(-2) ?? review).verdict === 'winnable') {
    return say('end-given-up', { jokers });
  }
  if (lostAt === null) return say('end-no-losing-move');
  const verdictOnMove = explainReviewedMove(
    review,
    playAll(newGame(setup), moves.slice(0, lostAt)),
  );
  return say('end-losing-move', { number: lostAt + 1, verdict: verdictOnMove });
}

/** The end of a game. An open daily, which has no record, keeps back whatever would help others. */
export function summarizeGame(match: OpenMatch, review: GameReview | null | undefined): string {
  const { view, score, result, record, daily } = match;
  const won = view.status === 'won';
  const share = result?.shareOfPar ?? review?.shareOfPar ?? null;
  const headline = lines(
    won ? say('end-won') : say('end-lost', { count: view.cardsLeft }),
    dotted(
      say('figure-score', { points: score.total }),
      share !== null && say('figure-share', { share }),
    ),
  );
  if (!record)
    return paragraphs(
      headline,
      daily && say('daily-closes', { when: formatRelativeTime(daily.closesAt) }),
    );
  return paragraphs(
    headline,
    itemiseScore(match),
    review === undefined && `*${sayOfCasualEnd('par-pending')}*`,
    review && lines(describePar(review), !won && explainLoss(record, review)),
  );
}
