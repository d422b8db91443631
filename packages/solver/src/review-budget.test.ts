import { newGame, playAll, VARIANTS } from '@longrun/engine';
import { describe, expect, test } from 'vitest';
import { dither, wander } from '../test/long-games.ts';
import { review, reviewWithin } from './review.ts';

/** The positions that a review spends, of a budget. */
function spent(game, budget = 600_000_000): number {
  const meter = { left: budget };
  reviewWithin(game, undefined, meter);
  return budget - meter.left;
}

const GOLF = newGame({ variant: 'golf', deal: 1 });

test('a thousand draws and undos cost no more positions than one of each', () => {
  expect(spent(dither(GOLF, 1000))).toBe(spent(dither(GOLF, 2)));
});

test('the last moves before the limit share one search budget', () => {
  const nearest = spent(dither(GOLF, 2000)) - spent(dither(GOLF, 1940));
  // One search near the limit may take 6 million.
  expect(nearest).toBeGreaterThan(0);
  expect(nearest).toBeLessThan(20_000_000);
});

describe.each(VARIANTS.filter(({ id }) => ['tripeaks', 'golf', 'black-hole'].includes(id)))(
  'a review of $name whose budget ends half way',
  ({ id }) => {
    const game = wander(newGame({ variant: id, deal: 3 }), 5, 150, 0.4);

    test('stops there, and claims nothing false', () => {
      const budget = Math.floor(spent(game) / 2);
      // The search in hand may finish its step: at most one forecast of a face-up tableau.
      expect(spent(game, budget)).toBeLessThan(budget + 500_000);
      const [rough, full] = [review(game, { budget }), review(game)];
      expect(rough).not.toEqual(full);
      expect([null, full.lostAt]).toContain(rough.lostAt);
      expect(() => playAll(newGame(game.setup), rough.par.moves)).not.toThrow();
      rough.steps.forEach(({ verdict, reachable, hidden }, index) => {
        const truth = full.steps[index]!;
        expect(['unknown', truth.verdict]).toContain(verdict);
        if (reachable.exact) expect(reachable).toEqual(truth.reachable);
        if (hidden) expect(truth.better).not.toBeNull();
      });
    });
  },
);
