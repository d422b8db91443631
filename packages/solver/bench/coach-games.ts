// One deal, played by the coach or by an earlier build of it.
import assert from 'node:assert/strict';
import * as engine from '@longrun/engine';
import { resultOf } from '@longrun/scoring';
import * as solver from '../src/index.ts';
import { firstCard, playOut } from '../test/players.ts';
import type { Build } from './earlier-build.ts';
import { measureTime } from './timings.ts';

/** A forecast is asked for at one position in so many. */
const FORECAST_EVERY = 3;

export interface Played {
  readonly won: boolean;
  /** The milliseconds of each hint. */
  readonly times: number[];
  readonly forecasts: number[];
}

/** Follows a build's hints without a joker, after any opening moves. The engine checks each. */
export function followHints(
  build: Build,
  variant: string,
  deal: number,
  opening: readonly engine.Move[] = [],
): Played {
  const { newGame, play, playAll, view } = build.engine;
  const [times, forecasts]: [number[], number[]] = [[], []];
  let game = playAll(newGame({ variant, deal, jokers: 0 }), opening);
  for (let seen = view(game); seen.legalMoves.length > 0; seen = view(game)) {
    const [{ move }, time] = measureTime(() => build.solver.hint(seen)!);
    times.push(time);
    if (build.solver === solver && (deal + times.length) % FORECAST_EVERY === 0) {
      const { chance, moves } = solver.advice(seen);
      assert.equal(moves[0]?.move, move);
      forecasts.push(chance);
    }
    game = play(game, move);
  }
  return { won: view(game).status === 'won', times, forecasts };
}

export function playCoach(variant: string, deal: number): Played {
  return followHints({ engine, solver }, variant, deal);
}

/** The coach takes over part of the way through a game of the first card that fits. */
export function takeOver(variant: string, deal: number): Played {
  const { moves } = playOut(engine.newGame({ variant, deal, jokers: 0 }), firstCard).at(-1)!;
  return followHints({ engine, solver }, variant, deal, moves.slice(0, 5 + (deal % 25)));
}

/** The scores of hints for the win and for the score, with the variant's own jokers. */
export function playGoals(variant: string, deal: number): { win: number; score: number } {
  const start = engine.newGame({ variant, deal });
  const play = (goal: solver.HintGoal): number =>
    resultOf(playOut(start, (seen) => solver.hint(seen, { goal })?.move).at(-1)!).score;
  return { win: play('win'), score: play('score') };
}
