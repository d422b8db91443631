import type { Game, Move, TableMove } from '@longrun/engine';
import { compareResults, schemeOf, type Par } from '@longrun/scoring';
import type { BestScore } from './best-score.ts';
import { judgeHidden } from './hint/hidden.ts';
import { analyse, type Analysis } from './par/analysis.ts';
import { readBudget, type BudgetOption } from './budget.ts';
import { replayPositions } from './par/history.ts';
import type { Meter } from './meter.ts';
import { playMove, playMoves, type Position } from './par/position.ts';
import type { Verdict } from './solve.ts';

export interface ReviewStep {
  readonly move: Move;
  /** Of the position after the move, without a further joker. */
  readonly verdict: Verdict;
  /** The best final result that can still be reached after the move. */
  readonly reachable: Par;
  /** The points of par that the move is proved to give up. Never negative. */
  readonly pointsLost: number;
  /** What to play instead, where the move gave up points or the win. Null where it was to stop. */
  readonly better: TableMove | null;
  /** Whether the better move took unseen cards to find: a hint would have chosen another. */
  readonly hidden: boolean;
}

export interface Review {
  /** From the opening position. */
  readonly par: BestScore;
  /** Of the opening position, without a joker. */
  readonly verdict: Verdict;
  /** One for each of the game's moves, undos and resigning included. */
  readonly steps: ReviewStep[];
  /** The step that lost the win for good: no later undo or joker brought it back. */
  readonly lostAt: number | null;
  /** A winning line without a joker, from just before that move. Empty without one. */
  readonly betterLine: TableMove[];
}

/** About ten seconds' work. */
const REVIEW_BUDGET = 600_000_000;

interface Assessment {
  readonly position: Position;
  readonly verdict: Verdict;
  readonly reachable: Par;
}

function losesWin(before: Assessment, now: Assessment): boolean {
  return before.verdict === 'winnable' && now.verdict === 'unwinnable';
}

/** An unfinished search proves no loss: what it missed might have made the loss up. */
function countPointsLost(before: Assessment, now: Assessment): number {
  return now.reachable.exact ? Math.max(0, before.reachable.score - now.reachable.score) : 0;
}

function findBetterMove(
  analysis: Analysis,
  before: Assessment,
  now: Assessment,
): TableMove | undefined {
  const { position, reachable, verdict } = before;
  const worse = compareResults(position.variant, now.reachable, reachable) < 0;
  if (losesWin(before, now)) {
    const [winning] = analysis.winningLine(position);
    return winning;
  }
  if (!worse || !now.reachable.exact) return undefined;
  const [best] = analysis.bestLine(position);
  // Where results compare by score alone, the best line can be a loss. That is never advised.
  const givesUpWin =
    best &&
    verdict === 'winnable' &&
    !reachable.won &&
    analysis.verdict(playMove(position, best)) !== 'winnable';
  return givesUpWin ? undefined : best;
}

/** Where the search for par was cut short, a later position may have shown a better line. */
function findPar(
  analysis: Analysis,
  opening: Assessment,
  outlooks: readonly Assessment[],
): BestScore {
  const { variant } = opening.position;
  const { position } = outlooks.reduce((best, next) =>
    compareResults(variant, next.reachable, best.reachable) > 0 ? next : best,
  );
  const moves = [...position.line, ...analysis.bestLine(position)];
  const { won, score } = playMoves(opening.position, moves);
  return { won, score, exact: opening.reachable.exact, moves };
}

/**
 * Judges every move of a game, finished or not, with all cards known. The budget is for the whole
 * review.
 */
export function review(game: Game, options: BudgetOption = {}): Review {
  const budget = readBudget(options);
  return reviewWithin(game, budget, { left: budget ?? REVIEW_BUDGET });
}

export function reviewWithin(game: Game, budget: number | undefined, meter: Meter): Review {
  const [root, ...later] = replayPositions(game) as [Position, ...Position[]];
  const analysis = analyse(root, schemeOf(game.setup), budget, meter);
  const look = (position: Position): Assessment => ({
    position,
    verdict: analysis.verdict(position),
    reachable: analysis.best(position),
  });
  const opening = look(root);
  const outlooks = [opening];
  // Each move is judged in full before the next, so that nothing is left to pay when the meter ends.
  const turns = game.moves.map((move, index) => {
    const [before, now] = [outlooks[index] as Assessment, look(later[index] as Position)];
    outlooks.push(now);
    const better = findBetterMove(analysis, before, now);
    return { move, before, now, better: better === undefined || better === move ? null : better };
  });
  const lastChance = turns.findLastIndex(({ before }) => before.verdict === 'winnable');
  const lost = turns[lastChance];
  const lostAt =
    lost && losesWin(lost.before, lost.now) && outlooks.at(-1)?.verdict === 'unwinnable'
      ? lastChance
      : null;
  const betterLine = lost && lostAt !== null ? [...analysis.winningLine(lost.before.position)] : [];
  const par = findPar(analysis, opening, outlooks);

  // Fair judgements reuse the analysis's memory, so they come last.
  const hidden = judgeHidden(
    turns.map(({ before, better }) => better && { position: before.position, better }),
    meter,
  );
  const steps = turns.map(({ move, before, now, better }, index) => ({
    move,
    verdict: now.verdict,
    reachable: now.reachable,
    pointsLost: countPointsLost(before, now),
    better,
    hidden: hidden[index] ?? false,
  }));
  return { par, verdict: opening.verdict, steps, lostAt, betterLine };
}
