import { formatDate, formatProgress, nameVariant } from '@longrun/words';
import { say } from '@longrun/words/daily';
import type { DailyGame } from './daily.ts';

type DailyResult = NonNullable<DailyGame['result']>;

function describeScore({ won, score }: DailyResult): string {
  return say(won ? 'daily-share-won' : 'daily-share-finished', { score });
}

/** For the player's own eyes. */
export function describeResult(result: DailyResult): string {
  const { won, score, shareOfPar: share } = result;
  if (share === null) return describeScore(result);
  return say(won ? 'daily-won-of-par' : 'daily-finished-of-par', { score, share });
}

/** Says how it went, and nothing of the cards or of par. */
export function writeShareText({ view, daily, result }: DailyGame): string {
  if (!daily || !result) return '';
  const { variant, cardsLeft, tableau } = view;
  return [
    say('daily-share-title', { game: nameVariant(variant), date: formatDate(daily.date) }),
    formatProgress(tableau.length - cardsLeft, tableau.length),
    describeScore(result),
  ].join('\n');
}
