// For any position at all: each move is followed by games on shuffles of the unseen cards, played
// by a quick player who takes the best run in sight and sees a card only once it is turned.
import { isCard, type TableMove } from '@longrun/engine';
import type { Scheme } from '@longrun/scoring';
import { ANY_RANK } from '../ranks.ts';
import { KnownBoard, GONE, numberCard } from './board.ts';
import { QuickPlayer } from './quick-player.ts';
import { findShare, FOR_THE_WIN, sortRatings, type Rating } from './rating.ts';
import { shuffleCards } from './shuffles.ts';
import type { Sight } from './sight.ts';

/** The games of a round, and the most rounds. A move that has fallen behind plays no more. */
const ROUND = 96;
const MOST_ROUNDS = 6;
/** How far behind, in standard errors of the difference. */
const BEHIND = 1.5;

/** The coach plays better than the quick player, so a near miss counts as part of a win. */
const NEAR_MISS = 0.5;
const HALF_CREDIT_UNKNOWN = 90;
/** The cards that a joker is expected to bring when few are left. */
const JOKER_RUN = 1.5;

class Playouts {
  readonly #sight: Sight;
  readonly #scheme: Scheme;
  readonly #start: KnownBoard;
  readonly #board: KnownBoard;
  readonly #player: QuickPlayer;
  readonly #known: number[];
  readonly #orders: Uint8Array;
  /** By slot: the place of its card in a shuffle, after those of the stock. */
  readonly #places: Uint8Array;

  constructor(sight: Sight, scheme: Scheme) {
    const { unseen, known, faceDown, stock, tableau } = sight;
    this.#sight = sight;
    this.#scheme = scheme;
    this.#start = new KnownBoard(sight);
    this.#board = new KnownBoard(sight);
    this.#player = new QuickPlayer(this.#board, sight.variant);
    this.#known = known.map((card) => (card ? numberCard(card) : -1));
    this.#orders = shuffleCards(
      unseen.map(numberCard),
      Math.ceil((ROUND * MOST_ROUNDS) / unseen.length),
    );
    const drawn = stock - known.filter(Boolean).length;
    this.#places = Uint8Array.from(tableau, (_, slot) => drawn + faceDown.indexOf(slot));
  }

  /** The points of one game that begins with a move, or for the win its share of one. */
  play(move: TableMove, game: number): number {
    const { stock: size, unseen, faceDown, tableau } = this.#sight;
    const [board, scheme, orders] = [this.#board, this.#scheme, this.#orders];
    const order = 2 * game - (game % unseen.length);
    let { stock, run, jokers } = this.#sight;
    let [drawn, points] = [order, 0];
    let slot = isCard(move) ? tableau.indexOf(move) : -1;
    board.copy(this.#start);
    for (const hidden of faceDown) this.#turnUp(hidden, order);
    for (let isJoker = move === 'joker'; board.cardsLeft > 0; isJoker = false) {
      let top: number;
      if (slot >= 0) {
        top = board.play(slot) >> 2;
        points += scheme.card * ++run + scheme.cardOffset;
        this.#turnUp(board.beneath[2 * slot] ?? 0, order);
        this.#turnUp(board.beneath[2 * slot + 1] ?? 0, order);
      } else if (stock > 0 && !isJoker) {
        const known = this.#known.length > 0 ? (this.#known[size - stock] ?? -1) : -1;
        top = (known < 0 ? (orders[drawn++] ?? 0) : known) >> 2;
        points += scheme.draw;
        stock--;
        run = 0;
      } else if (isJoker || (jokers > 0 && this.#wantsJoker(jokers))) {
        top = ANY_RANK;
        points += scheme.joker;
        jokers--;
        run = 0;
      } else break;
      slot = this.#player.pickSlot(top);
    }
    if (scheme === FOR_THE_WIN) return this.#credit(board.cardsLeft);
    const spare = board.cardsLeft === 0 ? scheme.stockCard * stock : 0;
    return points + spare - this.#findOwed(board);
  }

  /** What the opening tableau holds, which `play` leaves out. */
  findStake(): number {
    return this.#scheme === FOR_THE_WIN ? 0 : this.#findOwed(this.#start);
  }

  #turnUp(slot: number, order: number): void {
    if (!this.#board.isTurning(slot)) return;
    this.#board.see(slot, this.#orders[order + (this.#places[slot] ?? 0)] ?? 0);
  }

  #credit(cardsLeft: number): number {
    if (cardsLeft === 0) return 1;
    const unknown = this.#sight.stock + this.#sight.faceDown.length;
    let credit = unknown / (unknown + HALF_CREDIT_UNKNOWN);
    for (let card = 1; card < cardsLeft; card++) credit *= NEAR_MISS;
    return credit;
  }

  #wantsJoker(jokers: number): boolean {
    const { joker } = this.#scheme;
    const needed = 1 + (this.#board.cardsLeft - 1) / JOKER_RUN;
    return joker === 0 || (needed <= jokers && this.#findOwed(this.#board) + needed * joker > 0);
  }

  /** The points for cards, groups, peaks and the win that are still on a tableau. */
  #findOwed({ cards, cardsLeft }: KnownBoard): number {
    if (cardsLeft === 0) return 0;
    const { win, cardLeft, group, peaks } = this.#scheme;
    const { groups, tops } = this.#sight.variant;
    const isLeft = (slot: number): boolean => cards[slot] !== GONE;
    let owed = win - cardLeft * cardsLeft;
    if (group !== 0) for (const members of groups) owed += members.some(isLeft) ? group : 0;
    if (peaks.length === 0) return owed;
    return peaks.slice(-tops.filter(isLeft).length).reduce((sum, points) => sum + points, owed);
  }
}

interface Candidate extends Rating {
  readonly results: number[];
}

/** Two moves meet the same shuffles, so their difference is far surer than either's mean. */
function isBehind({ results }: Candidate, leader: Candidate): boolean {
  let [sum, squares] = [0, 0];
  results.forEach((result, game) => {
    const gap = (leader.results[game] ?? 0) - result;
    sum += gap;
    squares += gap * gap;
  });
  return sum >= BEHIND * Math.sqrt(squares);
}

/** Best first. A move that dropped out is rated by how far it was behind on the games that it played. */
export function ratePlayouts(sight: Sight, scheme: Scheme, moves: readonly TableMove[]): Rating[] {
  const playouts = new Playouts(sight, scheme);
  const average = (results: number[], games = results.length): number =>
    results.slice(0, games).reduce((sum, result) => sum + result) / games;
  const all = moves.map((move): Candidate => ({ moves: [move], worth: 0, results: [] }));
  let running = all;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    // The leader plays on alone for a while, so that its own figure is worth showing.
    if (running.length === 1 && round >= MOST_ROUNDS / 2) break;
    for (const {
      moves: [move = 'draw'],
      results,
    } of running) {
      for (let game = round * ROUND; game < (round + 1) * ROUND; game++) {
        results.push(playouts.play(move, game));
      }
    }
    const [leader, ...rest] = sortRatings(
      running.map((runner) => ({ ...runner, worth: average(runner.results) })),
    ) as [Candidate, ...Candidate[]];
    running = [leader, ...rest.filter((runner) => !isBehind(runner, leader))];
  }
  const [{ results: best, worth: mean, moves: chosen }] = running as [Candidate];
  return [...all]
    .sort((a, b) => Number(b.moves === chosen) - Number(a.moves === chosen))
    .map(({ moves, results }) => {
      const worth = mean - Math.max(0, average(best, results.length) - average(results));
      if (scheme !== FOR_THE_WIN) return { moves, worth: worth + playouts.findStake() };
      return { moves, worth: findShare(Math.max(0, worth) * best.length, best.length) };
    });
}
