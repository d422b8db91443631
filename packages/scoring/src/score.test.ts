import { legalMoves, newGame, play, playAll, view } from '@longrun/engine';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { score } from './index.ts';

const GAMES = readFileSync(new URL('../test/reference/games.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(GAMES)(
  '$variant deal $deal with $jokers jokers goes as the referee says',
  ({ steps, ...setup }) => {
    let game = newGame(setup);
    for (const [move, total, status, moves] of steps) {
      game = play(game, move);
      expect([score(game).total, view(game).status, legalMoves(game).toSorted().join(' ')]).toEqual(
        [total, status, moves.split(' ').toSorted().join(' ')],
      );
    }
  },
);

test('a win is itemised by kind of points', () => {
  const opening = newGame({ variant: 'golf', deal: 1 });
  const clearing = opening.tableau.toReversed().flatMap((card) => ['joker', card]);
  const { total, lines } = score(
    playAll(opening, ['draw', 'draw', 'draw', 'undo', 'undo', ...clearing]),
  );
  expect(lines).toEqual([
    { kind: 'cards', label: 'Cards played', count: 35, points: 700 },
    { kind: 'groups', label: 'Columns cleared', count: 5, points: 2000 },
    { kind: 'win', label: 'Win bonus', count: 1, points: 3000 },
    { kind: 'stock', label: 'Stock left', count: 15, points: 3000 },
    { kind: 'jokers', label: 'Jokers', count: 35, points: -35000 },
    { kind: 'undos', label: 'Undos', count: 2, points: -500 },
  ]);
  expect(total).toBe(-26800);
});

test('the announced worth of the next move is what it then earns', () => {
  for (const { steps, ...setup } of GAMES) {
    let game = newGame(setup);
    for (const [move] of steps) {
      const before = score(game);
      game = play(game, move);
      const kind = { joker: 'jokers', undo: 'undos' }[move] ?? 'cards';
      const points = ({ lines }) => lines.find((line) => line.kind === kind)?.points ?? 0;
      const promised =
        move === 'draw' || move === 'resign' ? 0 : (before.next[move] ?? before.next.card);
      expect(points(score(game)) - points(before)).toBe(promised);
    }
  }
});

test.each([
  ['tripeaks', 10],
  ['golf-classic', 20 - 10 * 400],
])('in %s, playing and undoing a card ten times never beats playing it once', (variant, last) => {
  let game = newGame({ variant, deal: 2 });
  while (legalMoves(game)[0] === 'draw') game = play(game, 'draw');
  const [card] = legalMoves(game);
  const once = score(play(game, card)).total;
  for (let round = 0; round < 10; round++) {
    game = playAll(game, [card, 'undo']);
    expect(score(play(game, card)).total).toBeLessThanOrEqual(once);
  }
  expect(score(play(game, card)).total).toBe(last);
});

test('after an undo the summary tells of the game as it now stands', () => {
  const game = playAll(newGame({ variant: 'tripeaks', deal: 1 }), [
    '3C',
    '4C',
    '5C',
    'undo',
    'resign',
  ]);
  expect(score(game).lines).toEqual([
    { kind: 'cards', label: 'Cards played', count: 2, points: 30 },
  ]);
  expect(view(game).longestRun).toBe(2);
});
