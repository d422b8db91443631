import { DECK, newGame, play, playAll, view } from '@longrun/engine';
import type { Game, HouseRules, View } from '@longrun/engine';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../test/late-positions.ts';
import { plainChances } from '../test/plain-chance.ts';
import { firstCard, greedy, hinted, playOut } from '../test/players.ts';
import { pickRandomRules } from '../test/random-rules.ts';
import { advice } from './advice.ts';
import { hint } from './hint.ts';
import { openArena } from './par/arena.ts';
import { solve } from './solve.ts';

function dealRandomRules(seed: number, cards: number): Game {
  const rules = pickRandomRules(cards, seededRandom(seed));
  return newGame({ variant: 'golf', deal: seed, rules, jokers: seed % 2 ? 0 : 1 });
}

function countUnknown({ tableau, stock }: View): number {
  return stock + tableau.filter(({ state }) => state === 'face-down').length;
}

test('under any rules every legal move has a chance, best first, and the best is the hint', () => {
  for (let seed = 1; seed <= 16; seed++) {
    const games = playOut(dealRandomRules(seed, 8 + 2 * seed), firstCard);
    for (const seen of games.filter((_, turn) => turn % 9 === seed % 9).map(view)) {
      const { chance, moves } = advice(seen);
      const chances = moves.map((rated) => rated.chance);
      expect(moves.map(({ move }) => move).sort()).toEqual(seen.legalMoves.toSorted());
      expect(chances).toEqual(chances.toSorted((a, b) => b - a));
      expect(chances.every((each) => each >= 0 && each <= 1)).toBe(true);
      expect(chance).toBe(seen.status === 'won' ? 1 : (chances[0] ?? 0));
      if (chance > 0 && moves.length > 0) expect(hint(seen)!.move).toBe(moves[0]!.move);
    }
  }
});

test('near the end the chances are those of a search that tries every card', () => {
  // Most of the stock is drawn away first, so that the game is still open when it runs low.
  const endings = Array.from({ length: 100 }, (_, index) => dealRandomRules(2 * index + 1, 10))
    .map((game) => playAll(game, Array(36).fill('draw')))
    .flatMap((game) => playOut(game, firstCard).map(view))
    .filter((seen) => countUnknown(seen) <= 5 && seen.cardsLeft <= 6);
  let uncertain = 0;
  for (const seen of endings) {
    const truth = plainChances(seen);
    for (const { move, chance } of advice(seen).moves) {
      expect(chance).toBeCloseTo(truth.get(move)!, 5);
      uncertain += Number(chance > 0.01 && chance < 0.99);
    }
  }
  expect(uncertain).toBeGreaterThan(20);
});

test.each([
  ['tripeaks-open', {}],
  ['golf', { layout: '#.#.#.#.#.#\n'.repeat(4), faceDown: true }],
])('in %s %j the chances foretell how often the coach wins', (variant, rules: HouseRules) => {
  const halves = [0, 1].map(() => ({ variance: 0, surprise: 0 }));
  for (let deal = 1; deal <= 100; deal++) {
    const opening = playOut(newGame({ variant, deal, rules, jokers: 0 }), firstCard);
    const game = opening[30] ?? opening.at(-1)!;
    const { chance } = advice(view(game));
    const half = halves[Number(chance > 0.5)]!;
    half.variance += chance * (1 - chance);
    half.surprise += Number(view(playOut(game, hinted).at(-1)!).status === 'won') - chance;
  }
  for (const { variance, surprise } of halves) {
    expect(Math.abs(surprise)).toBeLessThan(3 * Math.sqrt(variance));
  }
});

test('what is kept between the hints of a run changes no answer', () => {
  const views = playOut(newGame({ variant: 'tripeaks-open', deal: 4 }), greedy).map(view);
  const inTurn = views.map((seen) => advice(seen));
  for (const [turn, seen] of views.entries()) {
    openArena();
    expect(advice(seen)).toEqual(inTurn[turn]);
  }
});

test.each([18, 19])('%i lone cards, either side of what the arena holds, get advice', (cards) => {
  const layout = `${'#.'.repeat(13)}\n\n${'#.'.repeat(cards - 13)}`;
  const seen = view(newGame({ variant: 'golf', deal: 1, rules: { layout } }));
  expect(advice(seen).chance).toBeGreaterThan(0.9);
});

describe('in a position from elsewhere', () => {
  const opening = newGame({ variant: 'golf-relaxed', deal: 1 });
  const line = solve(opening).moves;
  const game = playAll(opening, line.slice(0, -12));

  test('cards that have gone unrecorded are as likely to come as any other', () => {
    const last = view(playAll(opening, line.slice(0, -1)));
    const typed: View = { ...last, waste: null, wastePile: [], stock: 1, legalMoves: ['draw'] };
    const [card] = last.legalMoves;
    const waste = DECK.find((other) => other !== card && other[0] === card![0])!;
    // Eight neighbours among the 50 cards that are neither the last card nor the waste.
    expect(advice({ ...typed, waste, wastePile: [waste] }).chance).toBeCloseTo(8 / 50, 10);
  });

  test('with the stock known, a move is sure to win or to lose', () => {
    const { moves } = advice(view(game), { stock: game.stock });
    for (const { move, chance } of moves) {
      expect(chance).toBe(Number(solve(play(game, move)).verdict === 'winnable'));
    }
    expect(moves[0]!.chance).toBe(1);
  });

  test('a draw is sure where the next card is known and wins', () => {
    const drawn = playAll(opening, line.slice(0, line.lastIndexOf('draw')));
    const stock = drawn.stock.map((card, at) => (at === 0 ? card : null));
    const known = advice(view(drawn), { stock }).moves.find(({ move }) => move === 'draw');
    expect(known!.chance).toBe(1);
  });

  test('a face-down card in a face-up game is not played before it is seen', () => {
    const seen = view(opening);
    const tableau = seen.tableau.map((slot) =>
      slot.state === 'covered' ? { state: 'face-down' as const, card: null } : slot,
    );
    const hidden = advice({ ...seen, tableau });
    const rules = { faceDown: true };
    expect(hidden).toEqual(advice(view(newGame({ ...opening.setup, rules }))));
  });

  test.each([[['7H']], [Array(16).fill(opening.stock[0])], ['none']])(
    'the stock %j is refused',
    (stock) => {
      expect(() => advice(view(opening), { stock } as never)).toThrow(/each card of the stock/);
    },
  );
});

test('a won game has every chance and a resigned one none', () => {
  const game = newGame({ variant: 'golf', deal: 3 });
  expect(advice(view(play(game, 'resign')))).toEqual({ chance: 0, moves: [] });
  const won = playAll(game, solve(game, { useJokers: true }).moves);
  expect(advice(view(won))).toEqual({ chance: 1, moves: [] });
});
