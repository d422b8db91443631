import { GameError, MAX_DEAL, play, playAll, type Game, type TableMove } from '@longrun/engine';
import { goalProgress, score, type ChallengeGoal } from '@longrun/scoring';
import { bestScore } from './best-score.ts';
import { locateChallenge } from './challenge/calendar.ts';
import { makeChallenge } from './challenge/make.ts';
import { coachGame } from './coach.ts';
import type { Difficulty } from './difficulty.ts';

export interface Challenge {
  readonly number: number;
  readonly level: Difficulty;
  /** A fresh deal, with undo and without a joker. */
  readonly game: Game;
  readonly goal: ChallengeGoal;
  /** A line whose last move meets the goal. */
  readonly moves: TableMove[];
}

/** Whether the moves that still stand meet the goal, with no joker among them. */
export function meets(game: Game, goal: ChallengeGoal): boolean {
  return goalProgress(game, goal).status === 'met';
}

function stopAtGoal(opening: Game, goal: ChallengeGoal, line: readonly TableMove[]): TableMove[] {
  let game = opening;
  return line.slice(0, 1 + line.findIndex((move) => meets((game = play(game, move)), goal)));
}

/** Where the coach plays a perfect game, to equal it is enough. */
function setCoachGoal(game: Game): { goal: ChallengeGoal; line: TableMove[] } {
  const line = bestScore(game).moves;
  const [best, coach] = [playAll(game, line), coachGame(game)];
  const toBeat = Math.min(score(coach).total, score(best).total - 1);
  return { goal: { kind: 'coach', score: toBeat }, line };
}

/**
 * A deal, a goal and a line that meets it. A number from 1 to 2^53 − 1 gives the same deal and goal
 * in every release, except that the score to beat is that of the release's own coach.
 */
export function challenge(number: number): Challenge {
  if (!Number.isSafeInteger(number) || number < 1) {
    throw new GameError('bad-options', `A challenge is a whole number from 1 to ${MAX_DEAL}.`, {
      reason: 'bad-challenge',
      limit: MAX_DEAL,
    });
  }
  const made = makeChallenge(number);
  const [{ game }, { level }] = [made, locateChallenge(number)];
  const { goal, line } = made.goal.kind === 'coach' ? setCoachGoal(game) : made;
  return { number, level, game, goal, moves: stopAtGoal(game, goal, line) };
}
