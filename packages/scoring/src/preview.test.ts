import { isCard, legalMoves, newGame, play, playAll, previewEvents, view } from '@longrun/engine';
import type { Game } from '@longrun/engine';
import { expect, test } from 'vitest';
import { previewScore, score } from './index.ts';

function predict(game: Game, card) {
  return previewScore(game.setup.variant, score(game), previewEvents(view(game), card));
}

test.each(['tripeaks', 'golf', 'golf-tripeaks'])(
  'in %s the view alone tells each card’s events and score, up to the win',
  (variant) => {
    let game = newGame({ variant, deal: 2, jokers: 'unlimited' });
    while (view(game).status !== 'won') {
      const move = legalMoves(game).find(isCard) ?? 'joker';
      const next = play(game, move);
      if (isCard(move)) {
        const events = next.events
          .slice(game.events.length)
          .filter(({ type }) => type !== 'turned');
        expect(previewEvents(view(game), move)).toEqual(events);
        expect(predict(game, move)).toEqual(score(next));
      }
      game = next;
    }
  },
);

test('a card played after an undo brings back the full price of the next undo', () => {
  const game = playAll(newGame({ variant: 'golf', deal: 51 }), ['4S', 'undo']);
  expect([score(game).next.undo, predict(game, '4S').next.undo]).toEqual([-100, -400]);
});

test('a card that does not fit changes nothing', () => {
  const game = newGame({ variant: 'golf', deal: 51 });
  expect(predict(game, game.stock[0])).toEqual(score(game));
});
