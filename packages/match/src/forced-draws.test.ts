import { isCard, legalMoves, newGame, play, playAll, view, type Game } from '@longrun/engine';
import { expect, test } from 'vitest';
import { ADA, BO, refusalOf, seat, START, take } from '../test/people.ts';
import {
  mustDraw,
  openOwn,
  openRace,
  openRound,
  openTable,
  viewMatch,
  type Match,
} from './index.ts';

const DAILY = {
  kind: 'daily',
  date: '1970-01-01',
  closesAt: 1000,
  par: { won: true, score: 1, exact: true },
} as const;
const draws = (version: number) => ({ type: 'draws', version }) as const;
const look = (match: Match) => viewMatch(match, ADA, 0);

function findGame(wanted: (game: Game) => boolean): Game {
  for (let deal = 1; ; deal++) {
    const game = newGame({ variant: 'golf', deal });
    if (wanted(game)) return game;
  }
}

const fitsAfter = (game: Game, count: number) =>
  legalMoves(playAll(game, Array(count).fill('draw'))).some(isCard);
const threeDraws = findGame((game) => [0, 1, 2, 3].findIndex((n) => fitsAfter(game, n)) === 3);

test.for([
  ['solo game', openOwn('s', ADA, threeDraws, { kind: 'solo', source: 'chosen' }, 0).match],
  ['daily', openOwn('d', ADA, threeDraws, DAILY, 0).match],
  [
    'race',
    take(seat(openRace('r', ADA, threeDraws, { pace: 'live' }, 0).match, BO), ADA, START).match,
  ],
] as const)(
  'in a %s, drawing stops at the first card that fits, and a repeat draws no more',
  ([, match]) => {
    const drawn = take(match, ADA, draws(0));
    expect(look(drawn.match).view).toEqual(view(playAll(threeDraws, ['draw', 'draw', 'draw'])));
    expect(take(drawn.match, ADA, draws(0))).toEqual(drawn);
    expect(refusalOf(drawn.match, ADA, draws(1))).toBe('stale-version');
    expect(look(take(drawn.match, ADA, draws(3)).match).version).toBe(4);
    expect(refusalOf(match, { id: 'other', name: 'Di' }, draws(0))).toMatch(
      /not-your-game|not-seated/,
    );
  },
);

test('a round is played out by it, and the draws that end a hole are not made again on the next', () => {
  let { match } = openRound(
    'r',
    ADA,
    { course: 'garden', number: 1 },
    { pace: 'live', solo: true },
    0,
  );
  while (!look(match).result) {
    const { view: seen, version } = look(match);
    const move = seen!.legalMoves[0] ?? 'resign';
    const action = mustDraw(seen!)
      ? draws(version!)
      : ({ type: 'move', version: version!, moves: [move] } as const);
    match = take(match, ADA, action).match;
    expect(take(match, ADA, action).match).toBe(match);
  }
});

test('a table refuses it, since there each draw passes the turn', () => {
  const table = take(openTable('t', ADA, threeDraws, 0).match, ADA, START).match;
  expect(refusalOf(table, ADA, draws(0))).toBe('not-offered');
});

test('nobody must draw while a card fits, from an empty stock, or once the game is over', () => {
  const games = [3, 16].map((count) => playAll(threeDraws, Array(count).fill('draw')));
  const all = [threeDraws, ...games, play(threeDraws, 'resign')];
  expect(all.map((game) => mustDraw(view(game)))).toEqual([true, false, false, false]);
});
