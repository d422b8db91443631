import { newGame, playAll } from '@longrun/engine';
import { expect, test } from 'vitest';
import { compareResults, resultOf, shareOfPar } from './index.ts';

const win = (score) => ({ won: true, score });
const loss = (score) => ({ won: false, score });

test('in Tri Peaks any win outranks any loss, and score comes second', () => {
  const sorted = [loss(1340), win(280), loss(10), win(1220)].toSorted((a, b) =>
    compareResults('tripeaks', b, a),
  );
  expect(sorted).toEqual([win(1220), win(280), loss(1340), loss(10)]);
});

test('in Golf results compare by score alone', () => {
  expect(compareResults('golf', loss(2000), win(1999))).toBeGreaterThan(0);
  expect(compareResults('golf', loss(2000), win(2000))).toBe(0);
});

test('the result of a game in progress is that of stopping there', () => {
  expect(resultOf(playAll(newGame({ variant: 'tripeaks', deal: 1 }), ['3C', '4C']))).toEqual(
    loss(30),
  );
});

test.each([
  ['tripeaks', win(610), { ...win(1220), exact: true }, 0.5],
  ['tripeaks', loss(1340), { ...win(1220), exact: true }, null],
  ['tripeaks', loss(625), { ...loss(1250), exact: true }, 0.5],
  ['golf', loss(1940), { ...win(7760), exact: true }, 0.25],
  ['golf', win(-500), { ...win(7760), exact: true }, 0],
  ['golf', win(100), { ...win(7760), exact: false }, null],
  ['golf', loss(0), { ...loss(0), exact: true }, null],
])('in %s, %j against par %j is a share of %s', (variant, result, par, share) => {
  expect(shareOfPar(variant, result, par)).toBe(share);
});
