import { newGame, play, playAll, view, type Game } from '@longrun/engine';
import { resultOf } from '@longrun/scoring';
import { describe, expect, test } from 'vitest';
import { DISTINCT_VARIANTS } from '../test/distinct-variants.ts';
import { latePositions } from '../test/late-positions.ts';
import { nearLimit, playedForPoints, wander } from '../test/long-games.ts';
import { plainBestScore } from '../test/plain-best-score.ts';
import { plainlyWinnable } from '../test/plain-search.ts';
import { bestScore } from './best-score.ts';
import { hint } from './hint.ts';
import { review } from './review.ts';
import { solve } from './solve.ts';

function upTo(game: Game, moves: number): Game {
  return playAll(newGame(game.setup), game.moves.slice(0, moves));
}

/** Tri Peaks deal 1, drawn from until the draw that loses the win. */
function drawnAway(): Game {
  let game = newGame({ variant: 'tripeaks', deal: 1 });
  while (solve(game).verdict === 'winnable') game = play(game, 'draw');
  return game;
}

describe.each(DISTINCT_VARIANTS)('in $name', ({ id, stock }) => {
  const count = id === 'golf-relaxed' || id === 'golf-classic' ? 1 : 3;
  const cases = latePositions(id, count, stock > 0 ? 9 : 16).map((late, seed) => ({
    from: late.moves.length,
    game: wander(late, seed, 14),
  }));

  test('late steps agree with a plain search, and the advice is sound', () => {
    for (const { from, game } of cases) {
      const { steps, lostAt, betterLine, par } = review(game);
      expect(steps.map(({ move }) => move)).toEqual(game.moves);
      expect(resultOf(playAll(upTo(game, 0), par.moves))).toEqual({
        won: par.won,
        score: par.score,
      });
      steps.forEach(({ verdict, reachable, pointsLost, better }, index) => {
        if (index < from) return;
        const [before, now] = [upTo(game, index), upTo(game, index + 1)];
        expect(verdict).toBe(plainlyWinnable(now) ? 'winnable' : 'unwinnable');
        expect(reachable).toEqual({ ...plainBestScore(now), exact: true });
        expect(pointsLost).toBe(Math.max(0, plainBestScore(before).score - reachable.score));
        if (!better) return;
        const advised = play(before, better);
        if (plainlyWinnable(before)) expect(plainlyWinnable(advised, true)).toBe(true);
        if (plainlyWinnable(before) && verdict === 'unwinnable')
          expect(plainlyWinnable(advised)).toBe(true);
        else expect(plainBestScore(advised)).toEqual(plainBestScore(before));
      });
      if (lostAt === null) continue;
      expect(view(playAll(upTo(game, lostAt), betterLine)).status).toBe('won');
      expect(steps[lostAt]!.better).toBe(betterLine[0]);
      expect(steps.slice(lostAt).map(({ verdict }) => verdict)).not.toContain('winnable');
    }
  });

  test('a tiny budget claims nothing false', () => {
    const { game } = cases[0]!;
    const [rough, full] = [review(game, { budget: 20 }), review(game)];
    expect(rough.par.exact && rough.par.score !== full.par.score).toBe(false);
    expect([null, full.lostAt]).toContain(rough.lostAt);
    rough.steps.forEach(({ verdict, reachable, pointsLost }, index) => {
      const truth = full.steps[index]!;
      expect(['unknown', truth.verdict]).toContain(verdict);
      if (reachable.exact) expect(reachable.score).toBe(truth.reachable.score);
      if (stock === 0) expect(pointsLost).toBeLessThanOrEqual(truth.pointsLost);
    });
  });
});

test('a game played to par is never told to give up the win for more points', () => {
  const game = newGame({ variant: 'tripeaks', deal: 1 });
  const { par, verdict, steps, lostAt, betterLine } = review(playAll(game, bestScore(game).moves));
  expect({ par, verdict, lostAt, betterLine }).toMatchObject({
    par: { score: 1220, won: true },
    verdict: 'winnable',
    lostAt: null,
    betterLine: [],
  });
  for (const step of steps) {
    expect(step).toMatchObject({ verdict: 'winnable', pointsLost: 0, better: null, hidden: false });
  }
});

test('the loss for 1340 is shown where it gave up the win, and advised only to keep it', () => {
  const game = playedForPoints(newGame({ variant: 'tripeaks', deal: 1 }));
  const { par, steps, lostAt, betterLine } = review(game);
  expect(par).toMatchObject({ score: 1220, won: true });
  expect(steps.at(-1)!.reachable).toEqual({ score: 1340, won: false, exact: true });
  expect(steps[lostAt!]).toMatchObject({ better: betterLine[0], pointsLost: 0 });
  expect(view(playAll(upTo(game, lostAt!), betterLine)).status).toBe('won');
  steps.forEach(({ better }, index) => {
    if (better) expect(solve(play(upTo(game, index), better)).verdict).toBe('winnable');
  });
});

test('the points that the moves gave up add up to the gap from par', () => {
  const game = play(wander(newGame({ variant: 'golf', deal: 4 }), 1, 30, 0), 'resign');
  const { par, steps } = review(game);
  const lost = steps.reduce((sum, { pointsLost }) => sum + pointsLost, 0);
  expect(lost).toBe(par.score - resultOf(game).score);
});

describe('the move that lost the win', () => {
  const lost = drawnAway();
  const fatal = lost.moves.length - 1;

  test('comes with a line that wins instead', () => {
    const { lostAt, betterLine } = review(playAll(lost, ['draw', 'undo', 'resign']));
    expect(lostAt).toBe(fatal);
    expect(view(playAll(upTo(lost, fatal), betterLine)).status).toBe('won');
  });

  test('is none once an undo has taken it back', () => {
    expect(review(play(lost, 'undo'))).toMatchObject({ lostAt: null, betterLine: [] });
  });

  test('is the later one where the win was lost twice', () => {
    expect(review(playAll(lost, ['undo', 'draw'])).lostAt).toBe(fatal + 2);
  });

  test('is resigning, where the game could still be won', () => {
    const { lostAt, steps, betterLine } = review(playAll(lost, ['undo', 'resign']));
    expect(lostAt).toBe(fatal + 2);
    expect(steps.at(-1)).toMatchObject({
      verdict: 'unwinnable',
      better: betterLine[0],
      reachable: { won: false, score: 0 },
    });
  });

  test('is none in a game that jokers won', () => {
    const game = playAll(newGame({ variant: 'tripeaks', deal: 1, jokers: 1 }), lost.moves);
    const { lostAt, steps } = review(playAll(game, bestScore(game).moves));
    expect(steps[fatal]!.verdict).toBe('unwinnable');
    expect(lostAt).toBeNull();
  });
});

test.each(['tripeaks', 'tripeaks-open'])(
  'in %s a better move is hidden unless a hint shows it',
  (variant) => {
    const game = wander(newGame({ variant, deal: 3 }), 2, 40);
    const advised = review(game).steps.flatMap((step, index) =>
      step.better ? [{ ...step, index }] : [],
    );
    for (const { better, hidden, index } of advised) {
      expect(hidden).toBe(hint(view(upTo(game, index)))?.move !== better);
    }
    expect(new Set(advised.map(({ hidden }) => hidden)).size).toBe(2);
  },
);

test('a game with no moves has par and no steps', () => {
  const game = newGame({ variant: 'golf', deal: 1 });
  expect(review(game)).toEqual({
    par: bestScore(game),
    verdict: solve(game).verdict,
    steps: [],
    lostAt: null,
    betterLine: [],
  });
});

test('a game of 2,000 moves full of undos is reviewed to its end', () => {
  const game = play(wander(newGame({ variant: 'golf', deal: 6 }), 3, 2000, 0.5), 'resign');
  const { steps } = review(game);
  expect(steps).toHaveLength(2001);
  expect(steps[1500]!.reachable.score).toBe(bestScore(upTo(game, 1501)).score);
  expect(steps.at(-1)!.reachable).toEqual({ ...resultOf(game), exact: true });
});

test('running out of moves loses the win', () => {
  const game = nearLimit(play(newGame({ variant: 'tripeaks', deal: 1 }), 'draw'), 10);
  const { lostAt, betterLine } = review(game);
  expect(solve(upTo(game, lostAt! + 1)).verdict).toBe('unwinnable');
  expect(view(playAll(upTo(game, lostAt!), betterLine)).status).toBe('won');
});

test('a bad budget is refused', () => {
  expect(() => review(newGame({ variant: 'golf', deal: 1 }), { budget: -1 })).toThrow(/budget/);
});
