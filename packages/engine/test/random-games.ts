import * as fc from 'fast-check';
import {
  legalMoves,
  MAX_DEAL,
  newGame,
  play,
  view,
  type Game,
  type Variant,
} from '../src/index.ts';

export const SEEDED = { seed: 20261225, numRuns: 15 };

/** Every position of a game played at random with cards, draws, jokers and undos. */
export function randomGames(variant: Variant): fc.Arbitrary<Game[]> {
  const jokers = variant.stock > 0 ? fc.constantFrom(0, 1, 'unlimited' as const) : fc.constant(0);
  const setup = fc.record({
    deal: fc.integer({ min: 1, max: MAX_DEAL }),
    jokers,
    undo: fc.boolean(),
  });
  const choices = fc.array(fc.noBias(fc.nat(9999)), { maxLength: 160, size: 'max' });
  return fc.tuple(setup, choices).map(([options, picks]) => {
    const positions = [newGame({ variant: variant.id, ...options })];
    for (const pick of picks) {
      const game = positions.at(-1)!;
      const moves = [
        ...legalMoves(game),
        ...(view(game).canUndo && pick % 3 === 0 ? ['undo'] : []),
      ];
      if (moves.length > 0) positions.push(play(game, moves[Math.floor(pick / 3) % moves.length]));
    }
    return positions;
  });
}
