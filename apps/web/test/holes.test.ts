import { tableGeometry } from '@longrun/art';
import { rulesOf, variantOf } from '@longrun/engine';
import { COURSES } from '@longrun/match';
import { expect, test } from 'vitest';
import { SMALL_PHONE } from '../src/maker/small-phone.ts';
import { countCardSets } from './card-sets.ts';

const HOLES = COURSES.flatMap(({ holes }) => holes);

test('on a 320 px phone every hole has cards of 40 by 56 px or more, and none is fanned', () => {
  const cramped = HOLES.filter((hole) => {
    const { cardWidth, cardHeight, fanned } = tableGeometry(rulesOf(hole), SMALL_PHONE);
    return cardWidth < 40 || cardHeight < 56 || fanned;
  });
  expect(cramped.map(({ id }) => id)).toEqual([]);
});

test('no hole has more sets of cards left than Relaxed Golf, so par is exact and quick', () => {
  expect(countCardSets(variantOf('golf-relaxed'))).toBe(6 ** 7);
  expect(HOLES.filter((hole) => countCardSets(rulesOf(hole)) > 6 ** 7)).toEqual([]);
});
