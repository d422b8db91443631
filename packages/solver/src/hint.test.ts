import {
  cardLabel,
  DECK,
  fits,
  formatBoard,
  isCard,
  newGame,
  play,
  playAll,
} from '@longrun/engine';
import {
  rulesOf,
  VARIANTS,
  view,
  type Card,
  type Game,
  type Jokers,
  type View,
} from '@longrun/engine';
import { compareResults, resultOf } from '@longrun/scoring';
import { beforeAll, describe, expect, test } from 'vitest';
import { latePositions } from '../test/late-positions.ts';
import { plainBestScore } from '../test/plain-best-score.ts';
import { plainChances } from '../test/plain-chance.ts';
import { plainlyWinnable } from '../test/plain-search.ts';
import { firstCard, greedy, hinted, playOut, wins } from '../test/players.ts';
import { bestScore } from './best-score.ts';
import { hint, type Hint } from './hint.ts';

interface Turn {
  readonly game: Game;
  readonly given: Hint;
}

function followHints(start: Game): { turns: Turn[]; end: Game } {
  const turns: Turn[] = [];
  let game = start;
  for (let given = hint(view(game)); given; given = hint(view(game))) {
    turns.push({ game, given });
    game = play(game, given.move);
  }
  return { turns, end: game };
}

function unseenCards({ tableau, wastePile }: View): Card[] {
  return DECK.filter(
    (card) => !wastePile.includes(card) && tableau.every((at) => at.card !== card),
  );
}

/** A game that has looked the same so far, with its unseen cards in other places. */
function withUnseenMoved(game: Game): Game {
  const unseen = unseenCards(view(game));
  const board = formatBoard(game).replace(/\b[2-9ATJQK][CDHS]\b/g, (card) => {
    const index = unseen.indexOf(card as Card);
    return index < 0 ? card : unseen.at(index - Math.ceil(unseen.length / 2))!;
  });
  const { variant, jokers } = game.setup;
  return playAll(newGame({ variant, board, jokers }), game.moves);
}

function cardsNamed(text: string): Card[] {
  const labels = text.match(/(10|[2-9AJQK])[♣♦♥♠]/g) ?? [];
  return labels.map((label) => DECK.find((card) => cardLabel(card) === label)!);
}

function countOf(game: Game, state: string): number {
  return view(game).tableau.filter((slot) => slot.state === state).length;
}

function longestRun(game: Game, most: number): number {
  if (most === 0) return 0;
  const cards = view(game).legalMoves.filter(isCard);
  return Math.max(0, ...cards.map((card) => 1 + longestRun(play(game, card), most - 1)));
}

/** Each thing that a reason can claim, and how the engine bears it out. */
const CLAIMS: [RegExp, (words: string[], before: Game, after: Game) => boolean][] = [
  [/it wins the game/, (_, __, after) => view(after).status === 'won'],
  [/: you can win from there\./, (_, __, after) => plainlyWinnable(after)],
  [/later, you can win|, with a joker later/, (_, __, after) => plainlyWinnable(after, true)],
  [/cannot be won/, (_, before) => !plainlyWinnable(before, true)],
  [
    /(\d+) more cards can/,
    ([count], _, after) => longestRun(after, Number(count)) === Number(count),
  ],
  [/: (.*[♣♦♥♠]) can follow/, ([run], _, after) => view(playAll(after, cardsNamed(run!))).run > 1],
  [
    /it uncovers (.*)/,
    ([cards], before, after) =>
      cardsNamed(cards!).every((card) => {
        const slot = before.tableau.indexOf(card);
        return (
          view(before).tableau[slot]!.state === 'covered' &&
          view(after).tableau[slot]!.state === 'exposed'
        );
      }),
  ],
  [
    /it turns up (a|two)/,
    ([count], before, after) =>
      countOf(before, 'face-down') - countOf(after, 'face-down') === (count === 'a' ? 1 : 2),
  ],
  [/only card that fits/, (_, before) => view(before).legalMoves.filter(isCard).length === 1],
  [/no card fits/, (_, before) => !view(before).legalMoves.some(isCard)],
  [
    /(\w+) of the (\d+) unseen cards/,
    ([useful, all], before) => {
      const seen = view(before);
      const unseen = unseenCards(seen);
      const fitting = unseen.filter((top) =>
        seen.tableau.some((at) => at.state === 'exposed' && fits(rulesOf(seen), at.card, top)),
      );
      return (
        Number(all) === unseen.length && Number(useful === 'Any' ? all : useful) === fitting.length
      );
    },
  ],
];

/** The same game, had it been dealt with other jokers. */
function withJokers(game: Game, jokers: Jokers): Game {
  return playAll(newGame({ ...game.setup, jokers }), game.moves);
}

describe.each(VARIANTS)('following hints in $name', ({ id, stock, offeredJokers }) => {
  let games: ReturnType<typeof followHints>[];
  let turns: Turn[];

  beforeAll(() => {
    const openings = offeredJokers.map((jokers, index) =>
      newGame({ variant: id, deal: 2 + index, jokers }),
    );
    // One whole game in the variants whose first hints cost the most.
    const costly = id === 'golf-relaxed' || id === 'golf-classic';
    games = [...openings.slice(costly ? -1 : 0), ...latePositions(id, 8, 10)].map(followHints);
    turns = games.flatMap((game) => game.turns);
  });

  test('every move is legal, and hints end only when no card or draw is left', () => {
    for (const { game, given } of turns) expect(view(game).legalMoves).toContain(given.move);
    for (const { end } of games) expect(['joker', undefined]).toContain(view(end).legalMoves[0]);
  });

  test('a reason is a short sentence on its move that names no unseen card', () => {
    for (const { game, given } of turns) {
      const { move, reason } = given;
      const action = isCard(move)
        ? `Play ${cardLabel(move)}`
        : { draw: 'Draw', joker: 'Play a joker' }[move];
      expect(reason).toMatch(new RegExp(`^${action}: [\\w ,.♣♦♥♠]{10,75}\\.$`));
      expect(reason).not.toMatch(/undefined|null|NaN| {2}| [.,]/);
      const unseen = unseenCards(view(game));
      expect(cardsNamed(reason).filter((card) => unseen.includes(card))).toEqual([]);
    }
  });

  test('what a reason claims is true', () => {
    let checked = 0;
    // The plain search that checks a promised win is too slow early in a game without a stock.
    for (const { game, given } of turns.filter(
      (turn) => stock > 0 || view(turn.game).cardsLeft < 25,
    )) {
      for (const [claim, holds] of CLAIMS) {
        const words = claim.exec(given.reason)?.slice(1);
        if (!words) continue;
        expect(holds(words, game, play(game, given.move)), given.reason).toBe(true);
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(20);
  });

  test('a hint depends on the view alone, not on unseen cards or on what ran before', () => {
    for (const { game, given } of turns.filter((_, index) => index % 12 === 7).reverse()) {
      // An undo may have shown a card that the view no longer has.
      const twin = withUnseenMoved(playAll(newGame(game.setup), game.line));
      if (unseenCards(view(game)).length > 1) expect(formatBoard(twin)).not.toBe(formatBoard(game));
      bestScore(twin, { budget: 2000 });
      expect(hint(JSON.parse(JSON.stringify(view(twin))) as View)).toEqual(given);
    }
  });
});

test('a card that was drawn and taken back does not change the hint', () => {
  const game = newGame({ variant: 'tripeaks', deal: 5 });
  expect(hint(view(playAll(game, ['draw', 'draw', 'undo', 'undo'])))).toEqual(hint(view(game)));
});

describe('with every card in sight', () => {
  const drawnOut = (game: Game): Game =>
    playAll(
      game,
      game.stock.map(() => 'draw' as const),
    );

  test.each(VARIANTS.filter(({ faceDown }) => !faceDown))(
    'hints win every ending of $name that can be won, with a joker only if it takes one',
    ({ id, stock }) => {
      const endings = (stock > 0 ? [2, 6] : [12, 20])
        .flatMap((cards) => latePositions(id, 14, cards))
        .map(drawnOut);
      for (const game of endings) {
        const { turns, end } = followHints(game);
        expect(resultOf(end).won).toBe(plainlyWinnable(game, true));
        if (plainlyWinnable(game))
          expect(turns.map(({ given }) => given.move)).not.toContain('joker');
      }
      expect(endings.some((game) => plainlyWinnable(game, true))).toBe(true);
    },
  );

  test('a joker is advised where it wins or pays, and there is no hint where it does neither', () => {
    const outcomes = new Set<string>();
    for (const variant of ['golf', 'golf-tripeaks', 'tripeaks-open'] as const) {
      for (let deal = 1; deal <= 25; deal++) {
        const stuck = playOut(newGame({ variant, deal, jokers: 0 }), firstCard).at(-1)!;
        if (resultOf(stuck).won) continue;
        const game = withJokers(stuck, 1);
        const pays = compareResults(variant, plainBestScore(game), resultOf(game)) > 0;
        const outcome = plainlyWinnable(game, true) ? 'wins' : pays ? 'pays' : 'neither';
        expect(hint(view(game))?.move).toBe(outcome === 'neither' ? undefined : 'joker');
        outcomes.add(outcome);
      }
    }
    expect(outcomes.size).toBe(3);
  });
});

test.each(['tripeaks', 'golf', 'golf-tripeaks'])(
  'jokers without limit win %s, and wait until the stock holds no surprise',
  (variant) => {
    // Drawing cards away makes sure that it takes a joker.
    const start = playAll(
      newGame({ variant, deal: 7, jokers: 'unlimited' }),
      Array(14).fill('draw'),
    );
    const { turns, end } = followHints(start);
    const jokers = turns.filter(({ given }) => given.move === 'joker');
    expect(resultOf(end).won).toBe(true);
    expect(jokers).not.toEqual([]);
    for (const { game } of jokers) {
      expect(new Set(game.stock.map(([rank]) => rank)).size).toBeLessThan(2);
      expect(plainlyWinnable(game)).toBe(false);
    }
  },
);

describe('in Tri Peaks endings with cards face down', () => {
  const endings = Array.from({ length: 120 }, (_, index) =>
    playOut(newGame({ variant: 'tripeaks', deal: 1 + index, jokers: 0 }), greedy),
  )
    .flat()
    .filter((game) => countOf(game, 'face-down') > 0 && unseenCards(view(game)).length <= 5)
    .filter((game) => view(game).cardsLeft <= 6);

  test.each([0, 1] as const)('the hint has the best chance of a win, with %s jokers', (jokers) => {
    const moves = new Set<string>();
    for (const game of endings) {
      const seen = view(withJokers(game, jokers));
      if (seen.legalMoves.length < 2) continue;
      const chances = plainChances(seen);
      const { move } = hint(seen)!;
      expect(chances.get(move)).toBeCloseTo(Math.max(...chances.values()), 2);
      moves.add(isCard(move) ? 'card' : move);
      if (move !== 'joker' || Math.max(...chances.values()) === 0) continue;
      expect(chances.get(move)).toBeGreaterThan(Math.max(...plainChances(view(game)).values()));
    }
    expect(moves).toContain(jokers > 0 ? 'joker' : 'card');
  });
});

test('in Tri Peaks hints beat the first card that fits, and keep a joker until it saves games', () => {
  const deals = Array.from({ length: 20 }, (_, index) => index + 1);
  const start = (deal: number, jokers: Jokers): Game =>
    newGame({ variant: 'tripeaks', deal, jokers });
  const lost = deals.filter((deal) => !wins(start(deal, 0), hinted));
  expect(lost.length).toBeLessThan(deals.filter((deal) => !wins(start(deal, 0), firstCard)).length);
  const retries = lost.map((deal) => followHints(start(deal, 1)));
  for (const { game, given } of retries.flatMap(({ turns }) => turns)) {
    if (given.move === 'joker') expect(game.stock.length).toBeLessThanOrEqual(4);
  }
  expect(retries.some(({ end }) => resultOf(end).won)).toBe(true);
});

test('a game that is over has no hint', () => {
  const game = newGame({ variant: 'tripeaks', deal: 1, jokers: 1 });
  expect(hint(view(play(game, 'resign')))).toBeNull();
  expect(hint(view(playAll(game, bestScore(game).moves)))).toBeNull();
});

test.each([
  ['a game', newGame({ variant: 'golf', deal: 1 })],
  ['nothing', undefined],
])('%s in place of a view is refused', (_, given) => {
  expect(() => hint(given as unknown as View)).toThrow(/needs a view/);
});
