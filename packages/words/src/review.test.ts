import { newGame, play, playAll, type Game } from '@longrun/engine';
import { bestScore, review, solve } from '@longrun/solver';
import { expect, test } from 'vitest';
import { explainReviewedMove } from './review.ts';

function explain(game: Game, index: number): string {
  const position = playAll(newGame(game.setup), game.moves.slice(0, index));
  return explainReviewedMove(review(game), position);
}

const explainLast = (game: Game): string => explain(game, game.moves.length - 1);

function drawUntilLost(start: Game, useJokers = false): Game {
  let game = start;
  while (solve(game, { useJokers }).verdict === 'winnable') game = play(game, 'draw');
  return game;
}

const LOST = drawUntilLost(newGame({ variant: 'tripeaks', deal: 1 }));
const WITH_JOKER = newGame({ variant: 'tripeaks', deal: 1, jokers: 1 });

test('the losing move is named with the one that would have kept the win', () => {
  expect(explainLast(LOST)).toMatch(/^A draw lost the win\. \S+ would have kept it\./);
});

test('a win is lost for the time being only if an undo brought it back', () => {
  const regained = play(LOST, 'undo');
  expect(explain(regained, LOST.moves.length - 1)).toContain('lost the win, for the time being.');
  expect(explainLast(regained)).toBe('An undo brought back the win.');
});

test('while a joker is left, the win that is lost is the one without it', () => {
  const lost = playAll(WITH_JOKER, LOST.moves);
  const wonByJoker = playAll(lost, bestScore(lost).moves);
  expect(explain(wonByJoker, lost.moves.length - 1)).toContain('lost the win without a joker. ');
});

test('the move that loses the win with a joker too is not said to give up nothing', () => {
  expect(explainLast(drawUntilLost(WITH_JOKER, true))).toMatch(
    /^A draw lost the win that a joker could still have brought\. .* would have kept it/,
  );
});

test('a joker wasted on a deal that needs it loses the win, and an undo brings it back', () => {
  const wasted = play(newGame({ variant: 'tripeaks', deal: 111, jokers: 1 }), 'joker');
  expect(explainLast(wasted)).toMatch(/^A joker lost the win/);
  expect(explainLast(play(wasted, 'undo'))).toBe('An undo brought back the win.');
});

test('points given up are counted, and a best move gives up nothing', () => {
  const golf = newGame({ variant: 'golf', deal: 51 });
  const best = play(golf, bestScore(golf).moves[0]!);
  expect(explainLast(best)).toMatch(/ gave up nothing\.$/);
  expect(explainLast(play(best, 'undo'))).toMatch(/^An undo gave up 400 points\./);
});

test('the end says whether the game is over, and if the deal could not be won', () => {
  expect(explain(LOST, LOST.moves.length)).toBe('The game goes no further than this.');
  const resigned = (jokers) => play(newGame({ variant: 'tripeaks', deal: 111, jokers }), 'resign');
  expect(explain(resigned(0), 1)).toBe('The game ends here. This deal could not be won.');
  expect(explain(resigned(1), 1)).toContain('could not be won without a joker.');
});
