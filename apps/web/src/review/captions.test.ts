import { newGame, play, playAll, view, type Game } from '@longrun/engine';
import { resultOf } from '@longrun/scoring';
import { bestScore, review } from '@longrun/solver';
import { formatNumber } from '@longrun/words';
import { expect, test } from 'vitest';
import { careless } from '../../test/games.ts';
import { writeCaption, writeLostMark } from './captions.ts';
import { findWinningLine } from './sideline.ts';

const upTo = (game: Game, moves: number): Game =>
  playAll(newGame(game.setup), game.moves.slice(0, moves));
const givenUp = (setup): Game => play(careless(setup), 'resign');

test.each([
  { variant: 'golf', deal: 51 },
  { variant: 'golf', deal: 51, jokers: 0 },
  { variant: 'tripeaks', deal: 4, jokers: 1 },
  { variant: 'tripeaks', deal: 4, jokers: 0 },
])('where $variant $deal was lost, each line ends at the score above it (%#)', (setup) => {
  const game = givenUp(setup);
  const found = review(game);
  const position = upTo(game, found.lostAt!);
  const best = resultOf(playAll(position, bestScore(position).moves));
  expect(writeCaption(found, position, null)).toContain(
    `Still reachable: ${formatNumber(best.score)}`,
  );

  // A win without a joker is always one tap away: as a line of its own, or as the best line.
  const winning = findWinningLine(found, position);
  const moves = winning?.moves ?? bestScore(position).moves;
  const end = resultOf(playAll(position, moves));
  expect([end.won, moves.includes('joker')]).toEqual([true, false]);
  expect(writeCaption(found, position, winning)).toContain(`: ${formatNumber(end.score)} ·`);
  expect(findWinningLine(found, upTo(game, found.lostAt! + 1))).toBeNull();
});

test('a score that comes without the win says so, and the last one is final', () => {
  const game = givenUp({ variant: 'tripeaks', deal: 4 });
  const found = review(game);
  expect(writeCaption(found, upTo(game, found.lostAt! + 1), null)).toMatch(/, with no win$/);
  expect([view(game).status, writeCaption(found, game, null)]).toEqual([
    'lost',
    expect.stringContaining(`Final score: ${formatNumber(resultOf(game).score)}`),
  ]);
});

test('the graph marks a win as lost only where no joker could bring it', () => {
  const marks = [0, 'unlimited'].map((jokers) => {
    const game = givenUp({ variant: 'golf', deal: 51, jokers });
    return writeLostMark(review(game), game);
  });
  expect(marks).toEqual(['win lost', 'joker needed']);
});
