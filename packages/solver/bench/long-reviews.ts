// Reviews of games drawn out with undos, each beside the same board after two moves.
import { DECK, newGame, variantOf, type Game } from '@longrun/engine';
import { review } from '../src/review.ts';
import { dither } from '../test/long-games.ts';
import { round, Timings } from './timings.ts';

const LENGTHS = [2, 1000, 1940, 1970, 2000];

/** The deck dealt in order of rank, where a run can reach most of the layouts. */
function dealSorted(variant: string): Game {
  const { lines, slots } = variantOf(variant);
  const [waste, ...stock] = DECK.slice(slots.length);
  const columns = lines.map((line) => line.map((slot) => DECK[slot]).join(' '));
  return newGame({
    variant,
    board: [`Talon: ${stock.join(' ')}`, `Foundations: ${waste}`, ...columns].join('\n'),
  });
}

function timeReviews(start: Game): Record<string, number> {
  return Object.fromEntries(
    LENGTHS.map((moves) => {
      const [game, timings] = [dither(start, moves), new Timings()];
      timings.measure(() => review(game));
      return [`${moves} moves`, round(timings.total)];
    }),
  );
}

export function run(): void {
  console.log('Review after so many draws and undos, in ms');
  console.table({
    'Golf, deal 1': timeReviews(newGame({ variant: 'golf', deal: 1 })),
    'Relaxed Golf, deal 1': timeReviews(newGame({ variant: 'golf-relaxed', deal: 1 })),
    'Relaxed Golf, sorted': timeReviews(dealSorted('golf-relaxed')),
  });
}
