import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { refusal } from '../test/positions.ts';
import { formatBoard, fromRecord, newGame, toRecord, view } from './index.ts';

const [VERSION_1, VERSION_2] = [1, 2].map((version) =>
  JSON.parse(
    readFileSync(new URL(`../test/fixtures/record-v${version}.json`, import.meta.url), 'utf8'),
  ),
);

test('a version 1 record opens whole', () => {
  const game = fromRecord(VERSION_1);
  expect(view(game)).toMatchObject({
    status: 'lost',
    wastePile: ['4H', '3C', 'joker', 'QH', 'AC'],
  });
  expect(toRecord(game)).toEqual(VERSION_1);
});

test('a version 2 record opens under its house rules, and one of version 3 is left alone', () => {
  const game = fromRecord(VERSION_2);
  expect(view(game)).toMatchObject({ rules: VERSION_2.rules, cardsLeft: 9, stock: 39 });
  expect(toRecord(game)).toEqual(VERSION_2);
  expect(refusal(() => fromRecord({ ...VERSION_2, version: 3 })).code).toBe('newer-record');
});

test('a pasted board is recorded as clean text', () => {
  const board = formatBoard(newGame({ variant: 'golf', deal: 9 }));
  const game = newGame({ variant: 'golf', board: `Mine\n${board.toLowerCase()}` });
  expect(toRecord(game).board).toBe(board);
  expect(fromRecord(toRecord(game))).toEqual(game);
});

test.each([
  [{ version: 2 }, 'newer-record', 'newer Longrun'],
  [{ version: '1' }, 'bad-record', 'its version'],
  [{ deal: undefined }, 'bad-record', 'no deal or board'],
  [{ jokers: null }, 'bad-record', 'options'],
  [{ moves: ['9D'] }, 'bad-record', '9♦ does not fit on 4♥'],
  [{ moves: Array(2002).fill('draw') }, 'bad-record', 'more than 2000 moves'],
])('a changed record is refused with its cause (%#)', (change, code, cause) => {
  const refused = refusal(() => fromRecord({ ...VERSION_1, ...change }));
  expect(refused).toEqual({ code, message: expect.stringContaining(cause) });
});
