import { legalMoves, newGame, play, rankOf, VARIANTS, view } from '@longrun/engine';
import { expect, test } from 'vitest';
import { countRanks } from './index.ts';

test.for(VARIANTS.map(({ id }) => id))(
  'all through %s, the unseen cards of each rank are those in the stock or face down',
  (variant) => {
    const jokers = VARIANTS.find(({ id }) => id === variant)!.offeredJokers.at(-1);
    let game = newGame({ variant, deal: 7, jokers });
    for (let move = legalMoves(game)[0]; move; move = legalMoves(game)[0]) {
      game = play(game, move);
      const seen = view(game);
      const hidden = [
        ...game.stock,
        ...game.tableau.filter((_, slot) => seen.tableau[slot]!.state === 'face-down'),
      ];
      for (const { rank, waste, unseen } of countRanks(seen)) {
        expect(unseen).toBe(hidden.filter((card) => rankOf(card!) === rank).length);
        expect(waste).toBe(
          game.waste.filter((card) => card !== 'joker' && rankOf(card) === rank).length,
        );
      }
    }
    expect(game.moves.length).toBeGreaterThan(0);
  },
);
