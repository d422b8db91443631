import { view, type Game, type RulesSource } from '@longrun/engine';
import { countsStrokes, schemeOf } from './scheme.ts';
import { score } from './score.ts';

export interface Result {
  readonly won: boolean;
  readonly score: number;
}

/** The best result a deal allows, and whether the solver proved it. */
export interface Par extends Result {
  readonly exact: boolean;
}

/** More than any two scores can differ by. */
const WIN_RANK = 10_000_000;

/** The result if the game stopped here. */
export function resultOf(game: Game): Result {
  return { won: view(game).status === 'won', score: score(game).total };
}

/** The order of results as one integer, higher for better, which a database can index. */
export function resultRank(rules: RulesSource, result: Result): number {
  return result.score + (result.won && schemeOf(rules).winOutranksScore ? WIN_RANK : 0);
}

/** Positive when `a` is the better result, negative when `b` is, 0 for a tie. */
export function compareResults(rules: RulesSource, a: Result, b: Result): number {
  return resultRank(rules, a) - resultRank(rules, b);
}

/** Whether `other` is a win that ranks above `result` whatever the two scores are. */
export function isOutrankedByWin(rules: RulesSource, result: Result, other: Result): boolean {
  return other.won && !result.won && schemeOf(rules).winOutranksScore;
}

/**
 * The score as a fraction of par. Null when par is not exact or not above 0, for strokes, and for
 * a loss where par is a win that outranks every loss.
 */
export function shareOfPar(rules: RulesSource, result: Result, par: Par): number | null {
  if (!par.exact || par.score <= 0 || countsStrokes(rules)) return null;
  if (isOutrankedByWin(rules, result, par)) return null;
  return Math.max(0, result.score) / par.score;
}

/** What stands in place of a share where strokes are counted. Null elsewhere, or if par is not exact. */
export function strokesOverPar(rules: RulesSource, result: Result, par: Par): number | null {
  return par.exact && countsStrokes(rules) ? par.score - result.score : null;
}
