import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeBoard } from '../src/board.ts';
import {
  DECK,
  fromRecord,
  legalMoves,
  newGame,
  play,
  playAll,
  preview,
  refusalOf,
  toRecord,
  VARIANTS,
  view,
} from '../src/index.ts';
import { refusal } from './positions.ts';
import { randomGames, SEEDED } from './random-games.ts';

const SORTED_DECK = DECK.toSorted().join();

function hiddenCards(game) {
  const faceDown = view(game).tableau.flatMap(({ state }, slot) =>
    state === 'face-down' ? [game.tableau[slot]] : [],
  );
  return [...faceDown, ...game.stock];
}

describe.each(VARIANTS)('$name', (variant) => {
  const always = (check, numRuns = SEEDED.numRuns) =>
    fc.assert(
      fc.property(randomGames(variant), (positions) => positions.forEach(check)),
      { ...SEEDED, numRuns },
    );

  test('each of the 52 cards is in exactly one place after every move', async () => {
    await always(({ tableau, waste, stock }) => {
      const cards = [...tableau, ...waste, ...stock].filter((card) => card && card !== 'joker');
      expect(cards.toSorted().join()).toBe(SORTED_DECK);
    });
  });

  test('the listed moves are exactly the accepted ones, and a refusal changes nothing', async () => {
    await always((game) => {
      const before = JSON.stringify(game);
      const accepted = [...DECK, 'draw', 'joker'].filter(
        (move) => !refusal(() => play(game, move)),
      );
      expect(accepted.toSorted()).toEqual(legalMoves(game).toSorted());
      expect(!refusal(() => play(game, 'undo'))).toBe(view(game).canUndo);
      expect(JSON.stringify(game)).toBe(before);
    }, 6);
  });

  test('the view alone gives the refusal that the game would', async () => {
    await always((game) => {
      const shown = view(game);
      const moves = [...DECK, 'draw', 'joker', 'undo', 'resign'];
      expect(moves.map((move) => refusalOf(shown, move)?.message)).toEqual(
        moves.map((move) => refusal(() => play(game, move))?.message),
      );
    }, 3);
  });

  test('an undo restores the position', async () => {
    await always((game) => {
      for (const move of legalMoves(game)) {
        const after = play(game, move);
        if (!view(after).canUndo) continue;
        const undone = play(after, 'undo');
        expect(JSON.stringify(view(undone))).toBe(JSON.stringify(view(game)));
        expect(undone.stock).toEqual(game.stock);
      }
    });
  });

  test('a preview shows what the card will do, short of turning cards up', async () => {
    await always((game) => {
      const before = view(game);
      for (const { card } of before.tableau.filter((slot) => slot.card)) {
        const foreseen = preview(before, card);
        expect(foreseen !== null).toBe(before.legalMoves.includes(card));
        if (!foreseen) continue;
        const after = view(play(game, card));
        const tableau = after.tableau.map((slot, index) =>
          before.tableau[index].state === 'face-down' ? before.tableau[index] : slot,
        );
        const legalMoves = tableau
          .map((slot) => slot.card)
          .filter((each) => after.legalMoves.includes(each));
        const { cardsLeft, waste, wastePile, run } = after;
        expect(foreseen).toMatchObject({ tableau, cardsLeft, waste, wastePile, run });
        expect(foreseen.legalMoves.filter((move) => DECK.includes(move))).toEqual(legalMoves);
      }
    }, 6);
  });

  test('a record replays to the same game', async () => {
    await always((game, index) => {
      if (index % 10 === 0)
        expect(fromRecord(JSON.parse(JSON.stringify(toRecord(game))))).toEqual(game);
    });
  });

  test('games that differ only in hidden cards have equal views', async () => {
    await always((game) => {
      const hidden = hiddenCards(game);
      const swap = (card) =>
        hidden.includes(card) ? hidden[(hidden.indexOf(card) + 1) % hidden.length] : card;
      const { tableau, waste, stock } = game.board;
      const board = writeBoard(variant, {
        tableau: tableau.map(swap),
        waste,
        stock: stock.map(swap),
      });
      const twin = playAll(newGame({ ...game.setup, deal: undefined, board }), game.line);
      const shown = JSON.stringify(view(game));
      expect(JSON.stringify(view(twin))).toBe(shown);
      expect(hidden.filter((card) => shown.includes(`"${card}"`))).toEqual([]);
    }, 10);
  });
});
