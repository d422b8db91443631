// Par and the review, each beside a slower way to the same answers.
import assert from 'node:assert/strict';
import {
  newGame,
  playAll,
  VARIANTS,
  view,
  type Game,
  type TableMove,
  type Variant,
} from '@longrun/engine';
import { resultOf } from '@longrun/scoring';
import { bestScore } from '../src/best-score.ts';
import { coachGame } from '../src/coach.ts';
import { fairReview } from '../src/fair-review.ts';
import { review } from '../src/review.ts';
import { plainBestScore } from '../test/plain-best-score.ts';
import { greedy, playOut } from '../test/players.ts';
import { printHouseRules } from './house-par.ts';
import { round, Timings } from './timings.ts';

const MAIN_GAMES = ['tripeaks', 'golf', 'golf-tripeaks'];

/** The plain search needs gigabytes for an opening, so both start with this many cards left. */
const CARDS_LEFT = 16;

function gamesOf({ id }: Variant, deals: number): Game[] {
  return Array.from({ length: Math.ceil(deals) }, (_, index) =>
    newGame({ variant: id, deal: index + 1 }),
  );
}

/** The game some way along a line: with `CARDS_LEFT` on the tableau, if the line gets that far. */
function lateOn(start: Game, line: readonly TableMove[]): Game | undefined {
  const games = line.map((_, moves) => playAll(start, line.slice(0, moves)));
  return games.find((game) => view(game).cardsLeft === CARDS_LEFT);
}

function parRow(variant: Variant, deals: number): Record<string, number> {
  const [opening, late, plain] = [new Timings(), new Timings(), new Timings()];
  const games = gamesOf(variant, MAIN_GAMES.includes(variant.id) ? deals : deals / 10);
  let exact = 0;
  games.forEach((game, index) => {
    const { moves, won, score, exact: isExact } = opening.measure(() => bestScore(game));
    assert.deepEqual(resultOf(playAll(game, moves)), { won, score });
    exact += Number(isExact);
    const position = index < deals / 10 && lateOn(game, moves);
    if (!position) return;
    const ours = late.measure(() => bestScore(position));
    const theirs = plain.measure(() => plainBestScore(position));
    assert.deepEqual({ won: ours.won, score: ours.score }, theirs);
    if (isExact) assert.equal(score, theirs.score);
  });
  return {
    deals: games.length,
    exact,
    ...opening.spread(),
    'late: total ms': round(late.total),
    'late: plain search ms': round(plain.total),
  };
}

function reviewRow(variant: Variant, deals: number): Record<string, number> {
  const [shared, separate] = [new Timings(), new Timings()];
  const starts = gamesOf(variant, deals / 20);
  for (const start of starts) {
    const games = playOut(start, greedy);
    const { steps } = shared.measure(() => review(games.at(-1)!));
    const scores = separate.measure(() => games.map((game) => bestScore(game).score));
    assert.deepEqual(
      steps.map(({ reachable }) => reachable.score),
      scores.slice(1),
    );
  }
  return {
    games: starts.length,
    ...shared.spread(),
    'total ms': round(shared.total),
    'par after each move ms': round(separate.total),
  };
}

function fairReviewRow(variant: Variant, deals: number): Record<string, number> {
  const [fair, coach] = [new Timings(), new Timings()];
  const starts = gamesOf(variant, deals / 20);
  let accuracy = 0;
  for (const start of starts) {
    const game = playOut(start, greedy).at(-1)!;
    accuracy += fair.measure(() => fairReview(game)).accuracy ?? 1;
    assert.equal(fairReview(coach.measure(() => coachGame(start))).accuracy, 1);
  }
  return {
    games: starts.length,
    ...fair.spread(),
    'total ms': round(fair.total),
    'the coach’s own games ms': round(coach.total),
    'accuracy %': round((100 * accuracy) / starts.length),
  };
}

export function run(deals = 200): void {
  const before = process.memoryUsage().arrayBuffers;
  console.log(`Par with default jokers: from the opening, and late, with ${CARDS_LEFT} cards left`);
  console.table(
    Object.fromEntries(VARIANTS.map((variant) => [variant.name, parRow(variant, deals)])),
  );
  console.log('Review of a greedy player’s game, against a separate search after each move');
  const main = VARIANTS.filter(({ id }) => MAIN_GAMES.includes(id));
  console.table(
    Object.fromEntries(main.map((variant) => [variant.name, reviewRow(variant, deals)])),
  );
  console.log('Fair review of the same games, against the time that the coach takes to play them');
  console.table(
    Object.fromEntries(main.map((variant) => [variant.name, fairReviewRow(variant, deals)])),
  );
  printHouseRules(deals);
  const held = (process.memoryUsage().arrayBuffers - before) / 1e6;
  console.log(`Tables held afterwards, the verdict search’s included: ${round(held)} MB`);
}
