import { isCard, newGame, play, playAll, view, type Game, type Move } from '@longrun/engine';
import { describe, expect, test } from 'vitest';
import { dither, wander } from '../test/long-games.ts';
import { advice } from './advice.ts';
import { coachGame } from './coach.ts';
import { fairReview } from './fair-review.ts';
import { compareMoves } from './fair-review/reason.ts';
import { solve } from './solve.ts';

const TRI_PEAKS = newGame({ variant: 'tripeaks', deal: 1 });
const SMALL = { layout: '#.#.#.#\n#.#.#.#\n#.#.#.#\n#.#.#.#\n#.#.#.#' };
const upTo = (game: Game, moves: number): Game =>
  playAll(newGame(game.setup), game.moves.slice(0, moves));
const listKinds = (moves: Move[]) =>
  fairReview(playAll(TRI_PEAKS, moves)).steps.map(({ kind }) => kind);

test.each([
  { variant: 'tripeaks', deal: 111, jokers: 1 },
  { variant: 'golf', deal: 1, rules: SMALL },
  { variant: 'golf', deal: 2, jokers: 0, rules: { ...SMALL, scoring: 'strokes', kings: 'dead' } },
  { variant: 'tripeaks', deal: 3, rules: { ...SMALL, scoring: 'golf' } },
] as const)('following the coach earns full accuracy and no blame (%#)', (setup) => {
  const { accuracy, moments, verdict, steps } = fairReview(coachGame(newGame(setup)));
  expect({ accuracy, moments }).toEqual({ accuracy: 1, moments: [] });
  expect(['won-cleanly', 'won-with-joker', 'lost-by-cards']).toContain(verdict);
  expect(steps.filter(({ cost }) => cost !== 0)).toEqual([]);
});

describe('a player who only draws', () => {
  const game = playAll(TRI_PEAKS, [...Array<Move>(23).fill('draw'), 'resign']);
  const progress: number[] = [];
  const found = fairReview(game, { onProgress: (share) => progress.push(share) });

  test('lost by their play, and is shown its three costliest moments', () => {
    expect(found.verdict).toBe('lost-by-play');
    expect(found.accuracy).toBeLessThan(0.4);
    const costs = found.steps.map(({ cost }) => cost).sort((a, b) => b - a);
    expect(found.moments.map(({ step }) => found.steps[step]!.cost)).toEqual(costs.slice(0, 3));
    for (const { step, move, chance, better, betterChance } of found.moments) {
      const { moves } = advice(view(upTo(game, step)));
      expect(moves).toContainEqual({ move, chance });
      expect(moves[0]).toEqual({ move: better, chance: expect.closeTo(betterChance) });
    }
  });

  test('has each change of chance split into cost and luck', () => {
    for (const { before, cost, luck, after } of found.steps)
      expect(before! - cost + luck).toBeCloseTo(after!);
    expect(found.steps.some(({ kind, luck }) => kind === 'forced' && luck !== 0)).toBe(true);
  });

  test('is told of progress up to the whole', () => {
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect([progress.length > 20, progress.at(-1)]).toEqual([true, 1]);
  });
});

test('resigning a good game is stopping early, and sets no accuracy before a choice', () => {
  const { verdict, accuracy, steps, chance } = fairReview(play(TRI_PEAKS, 'resign'));
  expect({ verdict, accuracy }).toEqual({ verdict: 'stopped-early', accuracy: null });
  expect(steps).toMatchObject([{ before: chance, cost: chance, luck: 0, after: 0 }]);
  expect(fairReview(TRI_PEAKS)).toMatchObject({ verdict: 'unfinished', steps: [] });
});

test('a move counts once it has shown a card, and those made knowing that card do not', () => {
  expect(listKinds(['draw', 'undo', '3C'])).toEqual(['choice', 'other', 'informed']);
  expect(listKinds(['3C', 'undo', '3C'])).toEqual(['tried', 'other', 'choice']);
});

test('a joker is neither blamed nor counted as luck', () => {
  const game = play(newGame({ variant: 'tripeaks', deal: 1, jokers: 1 }), 'joker');
  expect(fairReview(game).steps).toMatchObject([{ kind: 'other', cost: 0, luck: 0 }]);
});

test('with every card in sight there is no luck, and the losing move costs the whole win', () => {
  const start = newGame({ variant: 'black-hole', deal: 2 });
  const late = playAll(start, solve(start).moves.slice(0, 30));
  const lost = [1, 2, 3, 4, 5, 6, 7, 8]
    .map((seed) => wander(late, seed, 21, 0))
    .find((game) => view(game).status !== 'won')!;
  const { verdict, moments, steps } = fairReview(lost);
  expect(verdict).toBe('lost-by-play');
  expect(moments).toMatchObject([{ chance: 0, betterChance: 1 }]);
  expect(steps.filter(({ luck }) => luck !== 0)).toEqual([]);
});

test('a game of 2,000 moves asks about each position once, and no more than its budget', () => {
  const count = (game: Game, budget?: number): number => {
    let positions = 0;
    const { steps } = fairReview(game, { budget, onProgress: () => positions++ });
    expect(steps).toHaveLength(game.moves.length);
    return positions;
  };
  expect(count(dither(TRI_PEAKS, 2000))).toBeLessThanOrEqual(3);
  expect(count(wander(TRI_PEAKS, 1, 300, 0.45), 10)).toBe(10);
});

test('a reason names what can be counted on the table', () => {
  const board = `Talon: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H / Foundations: 5D
    JD 5H KH AS 4H / 2D KD 3H AH AC / 9H KC 2S 3C 4D / JC 9S KS 4C 7S
    TH 5S 9D 5C 3S / 7H AD QD TS TD / 7C QC JS QH 4S`;
  const seen = view(newGame({ variant: 'golf-classic', board }));
  expect(seen.legalMoves.filter(isCard).sort()).toEqual(['4D', '4H', '4S']);
  expect(compareMoves(seen, '4S', 'draw')).toEqual({ reason: 'keeps-link', count: 6 });
  expect(compareMoves(seen, 'draw', '4D')).toMatchObject({ reason: 'longer-run', against: 0 });
  expect(compareMoves(view(TRI_PEAKS), 'draw', '5C')).toMatchObject({ cards: expect.any(Array) });
});
