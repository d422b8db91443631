import { variantOf } from '@longrun/engine';
import { formatNumber, formatShare } from '../format.ts';
import { addToHistory } from '../storage/history.ts';
import type { DailyGame } from '../server/api.ts';

const SQUARES = 10;

export function formatResult({ result }: DailyGame): string {
  if (!result) return '';
  const share = result.shareOfPar === null ? '' : ` · ${formatShare(result.shareOfPar)} of par`;
  return `${result.won ? 'Won' : 'Finished'} with ${formatNumber(result.score)} points${share}`;
}

/** Says how it went, and nothing of the cards. */
export function spoilerFreeResult(game: DailyGame): string {
  const { variant, cardsLeft, tableau } = game.view;
  const cleared = Math.floor((1 - cardsLeft / tableau.length) * SQUARES);
  return [
    `Longrun daily ${variantOf(variant).name}, ${game.daily?.date ?? ''}`,
    '🟩'.repeat(cleared) + '⬜'.repeat(SQUARES - cleared),
    formatResult(game),
  ].join('\n');
}

export async function addDailyToHistory({ id, view, result, daily }: DailyGame): Promise<void> {
  if (!result || !daily) return;
  const { variant, options, longestRun } = view;
  const facts = { variant, ...options, ...result, longestRun, fresh: true, helped: false };
  await addToHistory({ id, finishedAt: Date.now(), record: null, daily: daily.date, ...facts });
}
