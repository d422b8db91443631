import { createHash } from 'node:crypto';
import { fromRecord, isCard, legalMoves, MAX_DEAL, play, playAll } from '@longrun/engine';
import { toRecord, view, type Game, type TableMove } from '@longrun/engine';
import { describe, expect, test } from 'vitest';
import { plainlyWinnable } from '../test/plain-search.ts';
import { dailyPuzzleNumber, findPuzzle, judgePuzzle, puzzle, solve } from './index.ts';

const NUMBERS = [
  ...Array.from({ length: 140 }, (_, index) => index + 1),
  ...[2 ** 31, 2 ** 32, 2 ** 32 + 1, MAX_DEAL - 1, MAX_DEAL],
];
const PUZZLES = NUMBERS.map(puzzle);

function measureRun(game: Game, first: TableMove): number {
  const after = play(game, first);
  const runs = legalMoves(after)
    .filter(isCard)
    .map((card) => measureRun(after, card));
  return 1 + Math.max(0, ...runs);
}

function listEnds(game: Game): Game[] {
  const moves = legalMoves(game);
  return moves.length === 0 ? [game] : moves.flatMap((move) => listEnds(play(game, move)));
}

function writePosition({ setup, tableau, waste, stock }: Game): string {
  const cards = tableau.flatMap((card, slot) => (card ? `${slot}:${card}` : []));
  return `${setup.variant} ${cards.join(' ')} on ${waste.at(-1)} then ${stock.join(' ')}`;
}

test('exactly one of at least three moves wins a puzzle, and it begins no longest run', () => {
  for (const { game, solution } of PUZZLES) {
    const moves = legalMoves(game);
    const winning = moves.filter((move) => plainlyWinnable(play(game, move)));
    expect(moves.length).toBeGreaterThanOrEqual(3);
    expect(winning).toEqual([solution[0]]);
    expect(moves.filter((move) => solve(play(game, move)).verdict === 'winnable')).toEqual(winning);
    const cards = moves.filter(isCard);
    const longest = Math.max(...cards.map((card) => measureRun(game, card)));
    expect(cards.filter((card) => measureRun(game, card) === longest)).not.toContain(winning[0]);
    expect(view(playAll(game, solution)).status).toBe('won');
  }
});

test('a puzzle is an ordinary game, small, with no joker and no card face down', () => {
  for (const { game } of PUZZLES) {
    const { tableau, jokersLeft, cardsLeft, stock } = view(game);
    expect(fromRecord(toRecord(game))).toEqual(game);
    expect(tableau.map(({ state }) => state)).not.toContain('face-down');
    expect(jokersLeft).toBe(0);
    expect(cardsLeft).toBeLessThanOrEqual(18);
    expect(stock).toBeLessThanOrEqual(5);
  }
});

test('puzzles differ, in five games and from easy to hard', () => {
  const difficulties = PUZZLES.map(({ difficulty }) => difficulty);
  expect(new Set(PUZZLES.map(({ game }) => writePosition(game))).size).toBe(PUZZLES.length);
  expect(new Set(PUZZLES.map(({ game }) => game.setup.variant)).size).toBe(5);
  expect(Math.min(...difficulties)).toBeLessThan(700);
  expect(Math.max(...difficulties)).toBeGreaterThan(1900);
});

// Stored attempts and links depend on these. If this fails, mend the code and not the test.
test('a number gives the same position in every release', () => {
  const records = JSON.stringify(PUZZLES.map(({ game }) => [game.setup.board, game.moves]));
  expect(writePosition(puzzle(1).game)).toMatchInlineSnapshot(
    `"golf-relaxed 0:TH 1:8C 2:9D 5:2C 9:5S 12:3H on 4H then JC 2H"`,
  );
  expect(writePosition(puzzle(MAX_DEAL).game)).toMatchInlineSnapshot(
    `"tripeaks-open 0:7S 1:7H 2:5C 4:6H 6:6S 7:6C 8:8D 16:7D 17:4C on 5S then 5D JD 4S"`,
  );
  expect(createHash('sha256').update(records).digest('hex')).toMatchInlineSnapshot(
    `"5bf2471c3dd59558005d95a4e9e6ef33e1bbbf72159129cda31ccb8d694c7f6a"`,
  );
  expect(['2026-12-25', '2026-12-26'].map(dailyPuzzleNumber)).toMatchInlineSnapshot(`
    [
      5182384,
      5182392,
    ]
  `);
});

test.each([0, -1, 1.5, NaN, 2 ** 53, '7', null])('%s is refused as a puzzle’s number', (number) => {
  expect(() => puzzle(number as number)).toThrow(`whole number from 1 to ${MAX_DEAL}`);
});

test('a puzzle is found near any rating, and is the one that its number gives', () => {
  for (let rating = 600; rating <= 2000; rating += 200) {
    const found = findPuzzle(rating, rating);
    expect(Math.abs(found.difficulty - rating)).toBeLessThanOrEqual(100);
    expect(found).toEqual(puzzle(found.number));
  }
  expect(findPuzzle(-500, 1).difficulty).toBeLessThan(700);
  expect(findPuzzle(9000, 1).difficulty).toBeGreaterThan(1800);
});

describe('a try', () => {
  test('is missed at the first move that loses the win, anywhere on the line', () => {
    for (const made of PUZZLES.slice(0, 21)) {
      for (let kept = 0; kept < made.solution.length; kept++) {
        const line = made.solution.slice(0, kept);
        const game = playAll(made.game, line);
        for (const move of legalMoves(game)) {
          const after = play(game, move);
          const judged = judgePuzzle(made, [...line, move]);
          const good = view(after).status === 'won' ? 'solved' : 'open';
          expect(judged.status).toBe(plainlyWinnable(after) ? good : 'missed');
          expect(view(playAll(judged.refutation ? game : after, judged.solution)).status).toBe(
            'won',
          );
        }
      }
    }
  });

  test('that is missed is refuted by the best way on, and by cards that no way plays', () => {
    let stranding = 0;
    for (const made of PUZZLES.filter(({ difficulty }) => difficulty < 1100)) {
      const wrong = legalMoves(made.game).find((move) => move !== made.solution[0])!;
      const after = play(made.game, wrong);
      const { line, cardsLeft, stranded } = judgePuzzle(made, [wrong]).refutation!;
      const ends = listEnds(after);
      expect(cardsLeft).toBe(Math.min(...ends.map((end) => view(end).cardsLeft)));
      expect(view(playAll(after, line))).toMatchObject({ status: 'lost', cardsLeft });
      for (const end of ends) expect(end.tableau).toEqual(expect.arrayContaining(stranded));
      expect(judgePuzzle(made, [wrong, ...line])).toEqual(judgePuzzle(made, [wrong]));
      stranding += Math.sign(stranded.length);
    }
    expect(stranding).toBeGreaterThan(10);
  });
});
