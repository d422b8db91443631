import {
  cardLabel,
  cardName,
  DECK,
  isCard,
  isOver,
  legalMoves,
  newGame,
  play,
  playAll,
  VARIANTS,
  view,
} from '@longrun/engine';
import type { Game, Move, VariantId } from '@longrun/engine';
import { openOwn, viewMatch } from '@longrun/match';
import { score } from '@longrun/scoring';
import { formatPoints } from '@longrun/words';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { OpenMatch } from '../api.ts';
import { buildPayload } from '../rest/payload.ts';
import { boardMessage, type BoardExtras } from './board.ts';

function showGame(game: Game, extras?: BoardExtras) {
  const player = { id: '1', name: 'Ann' };
  const { match } = openOwn('same', player, game, { kind: 'solo', source: 'random' }, 0);
  return boardMessage(viewMatch(match, player, 0) as OpenMatch, extras);
}

/** Every position of some seeded games of cards, draws, jokers and undos. */
async function* positions(variant: VariantId): AsyncGenerator<Game> {
  const games = fc.tuple(
    fc.integer({ min: 1 }),
    fc.array(fc.nat(), { minLength: 50, maxLength: 50 }),
  );
  const jokers = VARIANTS.find(({ id }) => id === variant)!.offeredJokers.at(-1);
  for (const [deal, picks] of await fc.sample(games, { seed: 5, numRuns: 6 })) {
    let game = newGame({ variant, deal, jokers });
    for (const pick of picks) {
      yield game;
      if (isOver(view(game).status)) break;
      const moves: Move[] = [...legalMoves(game), ...(view(game).canUndo ? ['undo' as const] : [])];
      game = play(game, moves[pick % moves.length]!);
    }
  }
}

test.for(VARIANTS.map(({ id }) => id))(
  'the board of %s shows each visible card once, and no hidden one',
  async (variant) => {
    for await (const game of positions(variant)) {
      const seen = view(game);
      const { picture, buttons } = showGame(game);
      const visible = DECK.filter(
        (card) => card === seen.waste || seen.tableau.some((slot) => slot.card === card),
      );
      expect(picture!.text.match(/\w+[♣♦♥♠]/g)?.sort() ?? []).toEqual(
        visible.map(cardLabel).sort(),
      );
      const named = DECK.filter((card) => picture!.alt.includes(cardName(card)));
      const exposed = seen.tableau
        .filter(({ state }) => state === 'exposed')
        .map(({ card }) => card);
      expect(named).toEqual(
        visible.filter((card) => card === seen.waste || exposed.includes(card)),
      );
      expect(picture!.alt.length).toBeLessThanOrEqual(1024);
      expect(buttons!.length).toBeLessThanOrEqual(5);
    }
  },
);

test.for(VARIANTS.map(({ id }) => id))(
  'in %s each legal move has a button, and a card’s says what it earns',
  async (variant) => {
    for await (const game of positions(variant)) {
      const buttons = showGame(game)
        .buttons!.flat()
        .filter(({ id, disabled }) => id && !disabled);
      const labels = new Map(buttons.map(({ id, label }) => [id.split(':').at(-1), label]));
      const moves = [...labels.keys()].filter(
        (action) => isCard(action) || /draw|joker/.test(action),
      );
      expect(moves.sort()).toEqual(legalMoves(game).sort());
      for (const card of moves.filter(isCard)) {
        const earned = score(play(game, card)).total - score(game).total;
        expect(labels.get(card)).toBe(`${cardLabel(card)} ${formatPoints(earned)}`);
      }
    }
  },
);

test('forty lone cards fit in the alt text, and after a joker each has a button on some page', () => {
  const layout = Array(5).fill('#.#.#.#.#.#.#.#').join('\n\n');
  for (let deal = 1; deal <= 40; deal++) {
    const game = newGame({ variant: 'golf-tripeaks', deal, rules: { layout } });
    expect(showGame(game).picture!.alt.length).toBeLessThanOrEqual(1024);
  }
  const game = play(newGame({ variant: 'golf', deal: 1, rules: { layout } }), 'joker');
  const pages = [0, 1, 2].map((page) => showGame(game, { page }).buttons!);
  const actions = pages.flat(2).map(({ id }) => id.split(':').at(-1));
  expect(pages.map((rows) => rows.length)).toEqual([5, 5, 5]);
  expect(actions.filter((action) => DECK.includes(action)).sort()).toEqual(
    [...game.board.tableau].sort(),
  );
  expect(actions.filter((action) => action.startsWith('page'))).toEqual([
    'page1',
    'page2',
    'page0',
  ]);
});

test('a text board is narrow enough for a phone', () => {
  for (const { id } of VARIANTS) {
    const rows = showGame(newGame({ variant: id, deal: 1 }))
      .picture!.text.replaceAll('\ufe0e', '')
      .split('\n');
    expect(Math.max(...rows.map((row) => row.length))).toBeLessThanOrEqual(36);
  }
});

test.for(VARIANTS.map(({ id }) => id))(
  'in %s, nothing that ends the game is beside Draw or below it',
  async (variant) => {
    for await (const game of positions(variant)) {
      if (isOver(view(game).status)) continue;
      const rows = showGame(game).buttons!.map((row) => row.map(({ id }) => id.split(':').at(-1)));
      const last = rows.pop()!;
      expect(rows.flat()).not.toEqual(
        expect.arrayContaining([expect.stringMatching(/resign|retry|new/)]),
      );
      expect(last.slice(0, 2)).toEqual(['hint', 'resign']);
    }
  },
);

test('drawing until a card fits names the price where a draw has one', () => {
  const stuckOn = (game: Game): Game =>
    legalMoves(game)[0] === 'draw' ? game : stuckOn(play(game, 'draw'));
  const game = stuckOn(newGame({ variant: 'tripeaks', deal: 1, rules: { scoring: 'hogue' } }));
  expect(showGame(game).buttons![0]![0]!.label).toBe('Draw until a card fits, −5 each');
});

test('a review is linked only at an address that others can reach and that Discord takes', () => {
  const findLinks = (undos: number, site: string) => {
    const moves = [...Array(undos).fill(['draw', 'undo']).flat(), 'resign'];
    const message = showGame(playAll(newGame({ variant: 'golf', deal: 1 }), moves));
    return JSON.stringify(buildPayload(message, 'text', site).body.components).match(/http[^"]+/g);
  };
  expect(findLinks(1, 'https://a.example')).toEqual([
    'https://a.example/?variant=golf&deal=1&moves=dur',
  ]);
  expect(findLinks(233, 'https://a.example')![0]).toHaveLength(512);
  expect(findLinks(234, 'https://a.example')).toBeNull();
  expect(findLinks(1, 'http://127.0.0.1:8787')).toBeNull();
});
