import { describe, expect, test } from 'vitest';
import { gameWith, refusal } from '../test/positions.ts';
import {
  DECK,
  legalMoves,
  MAX_MOVES,
  newGame,
  play,
  playAll,
  refusalOf,
  VARIANTS,
  view,
} from './index.ts';

const draws = (game) =>
  playAll(
    game,
    game.stock.map(() => 'draw'),
  );
const codeOf = (game, move) => refusal(() => play(game, move))?.code;

describe.each(VARIANTS)('$name', (variant) => {
  const { id, slots } = variant;
  const beneath = (slot) => [...new Set([...slots[slot].coveredBy.flatMap(beneath), slot])];

  test('a card stays covered, and face down, until its last cover is gone', () => {
    const opening = newGame({ variant: id, deal: 1 });
    slots.forEach(({ coveredBy }, slot) => {
      for (const kept of coveredBy) {
        const gone = beneath(slot).filter((other) => other !== slot && other !== kept);
        // A joker on top lets any rank follow, so only covering can refuse the card.
        const tableau = opening.tableau.map((card, other) => (gone.includes(other) ? null : card));
        const game = { ...opening, tableau, waste: ['joker'] };
        expect(codeOf(game, tableau[slot])).toBe(variant.faceDown ? 'not-on-tableau' : 'covered');
        expect(view(game).tableau[slot].state).toBe(variant.faceDown ? 'face-down' : 'covered');
        expect(view(play(game, tableau[kept])).tableau[slot]).toEqual({
          state: 'exposed',
          card: tableau[slot],
        });
      }
    });
  });

  if (variant.stock === 0) return;

  test('an ace may follow the last card, a king, only with wrap', () => {
    const game = draws(
      gameWith({ variant: id, jokers: 0 }, { [slots.length - 1]: 'AH', 51: 'KS' }),
    );
    expect(legalMoves(game).includes('AH')).toBe(variant.wrap);
    expect(view(game).status).toBe(variant.wrap ? 'playing' : 'stuck');
  });
});

test('in Classic Golf a queen goes on a king, and a refused ace is told why', () => {
  const game = gameWith({ variant: 'golf-classic' }, { 33: 'QH', 34: 'AH', 35: 'KS' });
  expect(view(play(game, 'QH')).waste).toBe('QH');
  expect(refusal(() => play(game, 'AH'))?.message).toContain('king and ace are not neighbours');
});

test('a hidden card and a card that is elsewhere get the very same error', () => {
  const game = newGame({ variant: 'tripeaks', deal: 1 });
  const [hidden, ...others] = [game.tableau[0], game.stock[0], game.waste[0]].map((card) =>
    refusal(() => play(game, card)),
  );
  expect(hidden?.code).toBe('not-on-tableau');
  expect(others).toEqual([hidden, hidden]);
});

test.each([
  [{ jokers: 1, undo: false }, 'stuck', ['joker']],
  [{ jokers: 0, undo: true }, 'stuck', []],
  [{ jokers: 0, undo: false }, 'lost', []],
])('with no card to play or draw and %j the game is %s', (options, status, moves) => {
  const game = draws(gameWith({ variant: 'tripeaks', ...options }, { 51: 'QS' }));
  expect(view(game)).toMatchObject({ status, legalMoves: moves, stock: 0 });
});

test.each([
  [{}, [], 'undo', 'nothing-to-undo'],
  [{ undo: false }, ['draw'], 'undo', 'undo-off'],
  [{}, [], 'joker', 'no-joker'],
  [{ jokers: 1 }, ['joker', 'draw'], 'joker', 'no-joker'],
  [{ jokers: 'unlimited' }, ['joker'], 'joker', 'joker-on-top'],
  [{}, Array(23).fill('draw'), 'draw', 'stock-empty'],
  [{}, [], '9D', 'does-not-fit'],
  [{}, [], 'fly', 'unknown-move'],
  [{}, ['draw', 'resign'], 'undo', 'game-over'],
  [{}, ['resign'], 'resign', 'game-over'],
])('with %j after %j, %s is refused as %s', (options, moves, move, code) => {
  expect(codeOf(playAll(newGame({ variant: 'tripeaks', deal: 1, ...options }), moves), move)).toBe(
    code,
  );
});

test('a won game refuses every move', () => {
  let game = newGame({ variant: 'golf', deal: 1 });
  for (const card of game.tableau.toReversed()) game = playAll(game, ['joker', card]);
  expect(view(game)).toMatchObject({ status: 'won', cardsLeft: 0, legalMoves: [], canUndo: false });
  for (const move of [...DECK, 'draw', 'joker', 'undo', 'resign'])
    expect(codeOf(game, move)).toBe('game-over');
});

test('at the move limit a game is stuck and can only be resigned', () => {
  const moves = Array.from({ length: MAX_MOVES }, (_, index) => (index % 2 ? 'undo' : 'draw'));
  const game = playAll(newGame({ variant: 'golf', deal: 1 }), moves);
  expect(view(game)).toMatchObject({ status: 'stuck', legalMoves: [], canUndo: false });
  expect(codeOf(game, 'draw')).toBe('move-limit');
  expect(refusalOf(view(game), 'draw')?.code).toBe('move-limit');
  expect(view(play(game, 'resign')).status).toBe('lost');
});
