import { isOver, newGame, play, view, type Game, type RulesSource } from '@longrun/engine';
import { schemeOf } from '@longrun/scoring';
import { hint } from './hint.ts';
import type { HintGoal } from './hint/plan.ts';

/** What the coach plays for under these rules: the score, wherever score alone decides. */
export function coachGoal(rules: RulesSource): HintGoal {
  return schemeOf(rules).winOutranksScore ? 'win' : 'score';
}

/** The coach's own game on the same deal and options, from the opening. Where it stops it resigns. */
export function coachGame({ setup }: Game): Game {
  const goal = coachGoal(setup);
  let game = newGame(setup);
  for (let seen = view(game); !isOver(seen.status); seen = view(game)) {
    game = play(game, hint(seen, { goal })?.move ?? 'resign');
  }
  return game;
}
