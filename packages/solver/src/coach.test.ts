import { isOver, newGame, playAll, SCHEME_IDS, view, type Game } from '@longrun/engine';
import { compareResults, resultOf } from '@longrun/scoring';
import { expect, test } from 'vitest';
import { firstCard, hinted, playOut, type Player } from '../test/players.ts';
import { bestScore } from './best-score.ts';
import { coachGame, coachGoal } from './coach.ts';
import { hint } from './hint.ts';

const forScore: Player = (seen) => hint(seen, { goal: 'score' })?.move;

/** Three small peaks, which every scoring takes. */
const PEAKS = '..#.....#.....#\n.#.#...#.#...#.#\n#.#.#.#.#.#.#.#.#';

function sumScores(openings: Game[], player: Player): number {
  return openings.reduce((sum, game) => sum + resultOf(playOut(game, player).at(-1)!).score, 0);
}

test('the coach plays for the score wherever score alone decides', () => {
  expect(['tripeaks', 'black-hole', 'golf'].map(coachGoal)).toEqual(['win', 'win', 'score']);
  expect(coachGoal({ variant: 'tripeaks', rules: { scoring: 'strokes' } })).toBe('score');
});

test('the coach’s game follows its hints from the opening, whatever the player has done', () => {
  const opening = newGame({ variant: 'golf', deal: 2, jokers: 1 });
  const own = coachGame(playAll(opening, ['draw', 'joker', 'resign']));
  expect(own.line).toEqual(playOut(opening, forScore).at(-1)!.line);
  expect(isOver(view(own).status)).toBe(true);
});

test.each(
  SCHEME_IDS.flatMap((scoring) => [false, true].map((faceDown) => ({ scoring, faceDown }))),
)(
  'under $scoring scoring, face down $faceDown, the coach beats the first card that fits',
  (rules) => {
    const openings = [1, 2, 3, 4, 5].map((deal) =>
      newGame({ variant: 'golf', deal, jokers: 0, rules: { ...rules, layout: PEAKS } }),
    );
    const games = openings.map(coachGame);
    const total = games.reduce((sum, game) => sum + resultOf(game).score, 0);
    expect(total).toBeGreaterThan(sumScores(openings, firstCard));
    const [opening, own] = [openings[0]!, resultOf(games[0]!)];
    expect(compareResults(opening.setup, own, bestScore(opening))).toBeLessThanOrEqual(0);
  },
);

test('in Golf, hints for the score earn more than hints for the win, which buy every joker', () => {
  const openings = [1, 2, 3, 4, 5, 6].map((deal) =>
    playAll(newGame({ variant: 'golf', deal }), Array(10).fill('draw')),
  );
  expect(sumScores(openings, forScore)).toBeGreaterThan(sumScores(openings, hinted));
});

test('with the stock gone, the score goal reaches par, and stops where jokers cost too much', () => {
  const wins = [1, 2, 3, 4, 5, 6].map((deal) => {
    const start = newGame({ variant: 'golf', deal });
    const late = playOut(start, firstCard).find((game) => game.stock.length === 0)!;
    const end = playOut(late, forScore).at(-1)!;
    expect(resultOf(end).score).toBe(bestScore(late).score);
    if (!resultOf(end).won) expect(hint(view(end))?.move).toBe('joker');
    return resultOf(end).won;
  });
  expect(new Set(wins).size).toBe(2);
});

test('where a draw costs points, the coach stops rather than draw without hope', () => {
  const opening = newGame({ variant: 'tripeaks', deal: 1, rules: { scoring: 'hogue' } });
  const stops = [1, 2, 3, 4].map((deal) => {
    const late = playAll(newGame({ ...opening.setup, deal }), Array(20).fill('draw'));
    return playOut(late, forScore).at(-1)!.stock.length;
  });
  expect(Math.max(...stops)).toBeGreaterThan(0);
});

test('an unknown goal is refused', () => {
  const seen = view(newGame({ variant: 'golf', deal: 1 }));
  expect(() => hint(seen, { goal: 'fun' as never })).toThrow(/“win” or “score”/);
});
