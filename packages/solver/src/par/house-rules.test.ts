import { readFileSync } from 'node:fs';
import { listSchemes, newGame, play, playAll, rulesOf, view, type Game } from '@longrun/engine';
import { compareResults, resultOf, schemeOf } from '@longrun/scoring';
import { expect, test } from 'vitest';
import { seededRandom } from '../../test/late-positions.ts';
import { nearLimit, wander } from '../../test/long-games.ts';
import { plainBestScore } from '../../test/plain-best-score.ts';
import { pickRandomRules } from '../../test/random-rules.ts';
import { bestScore } from '../best-score.ts';
import { review } from '../review.ts';
import { analyse } from './analysis.ts';
import { toPosition } from './position.ts';

const REFERENCE = readFileSync(
  new URL('../../test/reference/house-rules.jsonl', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  // These take seconds each, so the benchmark checks them.
  .filter(({ deal }) => ![20, 21, 26].includes(deal));

const drawColumns = (count: number, height: number): string =>
  Array(height).fill('#.'.repeat(count)).join('\n');

function findPar(game: Game, budget?: number) {
  const { moves, ...par } = bestScore(game, { budget });
  expect(resultOf(playAll(game, moves))).toEqual({ won: par.won, score: par.score });
  return par;
}

/** Under any scoring and jokers, and far enough along for a plain search. */
function playRandomRules(seed: number): Game {
  const random = seededRandom(seed);
  for (;;) {
    const rules = pickRandomRules(10 + Math.floor(random() ** 3 * 31), random);
    const scoring = listSchemes({ tops: [0, 1, 2] })[seed % 6]!;
    if (!listSchemes(rulesOf({ variant: 'golf', rules })).includes(scoring)) continue;
    const jokers = ([0, 1, 'unlimited'] as const)[Math.floor(seed / 6) % 3];
    let game = newGame({ variant: 'golf', deal: seed, jokers, rules: { ...rules, scoring } });
    while (view(game).cardsLeft > 8 && view(game).legalMoves.length > 0) {
      game = wander(game, seed + game.moves.length, 1, 0.05);
    }
    if (view(game).cardsLeft <= 8) return game;
  }
}

test.each(REFERENCE)('par of deal $deal under house rules is the reference’s', (row) => {
  const game = newGame({ variant: 'golf-relaxed', deal: row.deal, rules: row.rules });
  expect(findPar(game)).toMatchObject({ score: row.par, exact: true });
});

test('the table and the sweep agree with a plain search under random rules', () => {
  for (let seed = 1; seed <= 72; seed++) {
    const game = playRandomRules(seed);
    const truth = plainBestScore(game);
    expect(findPar(game), `seed ${seed}`).toEqual({ ...truth, exact: true });
    const position = toPosition(game);
    const table = analyse(position, schemeOf(game.setup), undefined);
    expect(table.best(position)).toEqual({ ...truth, exact: true });
    expect(resultOf(playAll(game, [...table.bestLine(position)]))).toEqual(truth);
  }
});

test('the line fits into the moves that a very long game has left, under any scoring', () => {
  for (let seed = 1; seed <= 6; seed++) {
    const game = nearLimit(playRandomRules(seed), 2 + seed);
    expect(findPar(game)).toMatchObject({ score: plainBestScore(game).score, exact: true });
  }
});

test('eighteen lone cards with a long stock and a joker are exact', () => {
  const rules = { layout: `${drawColumns(13, 1)}\n\n${drawColumns(5, 1)}` };
  const game = newGame({ variant: 'golf', deal: 1, jokers: 1, rules });
  expect(findPar(game)).toMatchObject({ won: true, exact: true });
});

test('a layout too large for its budget gets a winning line that is not called exact', () => {
  const game = newGame({ variant: 'golf-relaxed', deal: 1, rules: { layout: drawColumns(13, 3) } });
  expect(findPar(game, 50_000)).toMatchObject({ won: true, exact: false });
});

test('a layout that no table can take is reviewed move by move', () => {
  const rules = { layout: drawColumns(13, 1), scoring: 'strokes' } as const;
  const start = newGame({ variant: 'golf', deal: 4, jokers: 1, rules });
  const game = play(wander(start, 1, 14), 'resign');
  const { par, steps } = review(game);
  expect(par).toMatchObject(findPar(start));
  steps.forEach(({ reachable }, index) => {
    expect(reachable).toEqual(findPar(playAll(start, game.moves.slice(0, index + 1))));
    expect(compareResults(game.setup, reachable, par)).toBeLessThanOrEqual(0);
  });
});

test('forty lone cards are reviewed too, with the move that keeps the win', () => {
  const rules = { layout: Array(5).fill(drawColumns(8, 1)).join('\n\n') };
  const start = newGame({ variant: 'golf', deal: 5, rules: { ...rules, scoring: 'strokes' } });
  const { steps, betterLine } = review(play(start, 'resign'));
  expect(steps).toMatchObject([{ better: betterLine[0] }]);
  expect(view(playAll(start, betterLine)).status).toBe('won');
});
