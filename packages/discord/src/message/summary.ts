import type { View } from '@longrun/engine';
import { countsStrokes, strokesOverPar } from '@longrun/scoring';
import { explainFairStep, explainVerdict, formatScore, formatScoreChange } from '@longrun/words';
import { nameOverPar, nameScore, nameScoreLine } from '@longrun/words';
import { say as sayOfCasualEnd } from '@longrun/words/casual-end';
import { say } from '@longrun/words/discord';
import { say as sayOfFairReview } from '@longrun/words/fair-review';
import type { GameReview, OpenMatch } from '../api.ts';
import { writeScoreFigure } from './figures.ts';
import { formatRelativeTime } from './markdown.ts';
import { joinWithDots, joinLines, joinParagraphs } from './message.ts';

function itemiseScore({ view, score }: OpenMatch): string {
  const earned = score.lines.filter(({ count }) => count > 0);
  return joinLines(
    ...earned.map(({ kind, count, ...line }) => {
      const label = nameScoreLine(kind, view);
      const points = formatScoreChange(view, line.points);
      return kind === 'win'
        ? say('end-line', { label, points })
        : say('end-line-counted', { label, count, points });
    }),
    say('end-longest-run', { count: view.longestRun }),
  );
}

function describeMarks(view: View, { par, coach, shareOfPar }: GameReview): string {
  const score = formatScore(view, par.score);
  const missedWin = par.won && shareOfPar === null && !countsStrokes(view);
  return joinLines(
    sayOfFairReview('coach-result', {
      outcome: coach.won ? 'won' : 'lost',
      score: nameScore(view, coach.score),
    }),
    say(!par.exact ? 'end-par-inexact' : missedWin ? 'end-par-for-win' : 'end-par', { score }),
  );
}

function explainPlay({ fair }: GameReview): string {
  const { accuracy, moments } = fair;
  const [costliest] = moments;
  const verdict = explainVerdict(fair);
  return joinLines(
    accuracy === null ? verdict : sayOfFairReview('with-accuracy', { verdict, accuracy }),
    costliest &&
      say('end-moment', {
        number: costliest.step + 1,
        verdict: explainFairStep(fair, costliest.step),
      }),
  );
}

/** The end of a game. An open daily, which has no record, keeps back whatever would help others. */
export function summarizeGame(match: OpenMatch, review: GameReview | null | undefined): string {
  const { view, score, result, record, daily } = match;
  const won = view.status === 'won';
  const share = result?.shareOfPar ?? review?.shareOfPar ?? null;
  const overPar = review ? strokesOverPar(view, { won, score: score.total }, review.par) : null;
  const headline = joinLines(
    won ? say('end-won') : say('end-lost', { count: view.cardsLeft }),
    joinWithDots(
      writeScoreFigure(view, score.total),
      overPar !== null && nameOverPar(overPar),
      share !== null && say('figure-share', { share }),
    ),
  );
  if (!record)
    return joinParagraphs(
      headline,
      daily && say('daily-closes', { when: formatRelativeTime(daily.closesAt) }),
    );
  return joinParagraphs(
    headline,
    itemiseScore(match),
    review === undefined && `*${sayOfCasualEnd('par-pending')}*`,
    review && describeMarks(view, review),
    review && explainPlay(review),
  );
}
