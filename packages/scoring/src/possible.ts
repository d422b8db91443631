import { rulesOf, type RulesSource } from '@longrun/engine';
import type { Result } from './result.ts';
import { schemeOf } from './scheme.ts';

/** 1 + 2 + … for each run, when all runs but the last are as long as they may be. */
function sumPlacesInRuns(cards: number, longestRun: number): number {
  if (longestRun === 0) return 0;
  const sumUpTo = (length: number): number => (length * (length + 1)) / 2;
  return Math.floor(cards / longestRun) * sumUpTo(longestRun) + sumUpTo(cards % longestRun);
}

/**
 * False for a result that no deal allows, such as a score too high for its longest run. It is for
 * results whose moves are not known: true does not prove that the game was played.
 */
export function isPossibleResult(
  rules: RulesSource,
  result: Result & { readonly longestRun: number },
): boolean {
  const { won, score, longestRun } = result;
  const { slots, groups, stock } = rulesOf(rules);
  const scheme = schemeOf(rules);
  const cards = won ? slots.length : slots.length - 1;
  if (longestRun > cards || longestRun < Number(won)) return false;
  const cleared = longestRun === 0 ? 0 : Math.max(0, groups.length - Number(!won));
  const highest =
    scheme.card * sumPlacesInRuns(cards, longestRun) +
    (longestRun === 0 ? 0 : scheme.peaks.reduce((sum, points) => sum + points, 0)) +
    scheme.cardLeft * (slots.length - cards) +
    scheme.group * cleared +
    (won ? scheme.win + scheme.stockCard * stock : 0);
  const hasPenalties = Math.min(scheme.joker, scheme.undo, scheme.draw) < 0;
  return score <= highest && (hasPenalties || score >= 0);
}
