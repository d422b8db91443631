import { expect, test } from 'vitest';
import { openCatalogue } from './catalogue.ts';

const say = openCatalogue<Record<string, [Record<string, string | number>]>>(
  'demo',
  `value = It is { $value }.
forms = { SIGNED($points) }, { SHARE($share) }, deal { DIGITS($deal) }
cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
  }
`,
);

test('a number has its thousands marked and a real minus sign', () => {
  expect([-1240, -0].map((value) => say('value', { value }))).toEqual([
    'It is −1,240.',
    'It is 0.',
  ]);
});

test('points, shares and deal numbers have their own forms', () => {
  expect(say('forms', { points: 1030, share: 2 / 3, deal: Number.MAX_SAFE_INTEGER })).toBe(
    '+1,030, 66%, deal 9007199254740991',
  );
});

test('plurals follow the count', () => {
  expect([0, 1, 2].map((count) => say('cards', { count }))).toEqual([
    '0 cards',
    '1 card',
    '2 cards',
  ]);
});

test('a player’s text stays as it is, with no marks around it', () => {
  expect(say('value', { value: '{ $x } a-b' })).toBe('It is { $x } a-b.');
});

test('an unknown id is an error, and can be asked about first', () => {
  expect([say.has('value'), say.has('toString')]).toEqual([true, false]);
  expect(() => say('toString', {})).toThrow('There is no message toString.');
});
