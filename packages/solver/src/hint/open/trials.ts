// Trial games on true shuffles of the stock, in which no card comes twice. A run is one look-up in
// the policy, so thousands of games take a fraction of a millisecond. For the first draws the games
// that drew alike also try the policy's other runs, and take the one that does best.
import type { Scheme } from '@longrun/scoring';
import { ANY_RANK, rankIndex, RANKS } from '../../ranks.ts';
import { FOR_THE_WIN } from '../rating.ts';
import { dealShuffles } from '../shuffles.ts';
import type { Sight } from '../sight.ts';
import type { Graph } from './graph.ts';
import { findPolicy, type Policy } from './policy.ts';
import { listEnds, startRun, type RunStep } from './run-ends.ts';

/** About so many games. Points need fewer than wins, since every game tells of them. */
const GAMES = { win: 4096, score: 2048 };
/** A short stock has few orders. */
const MOST_SHUFFLES = 320;
/** For how many draws, and among how many runs, the games choose. A few games would choose by luck. */
const CHOSEN_DRAWS = 2;
const CHOICES = 3;
const FEWEST_CHOOSERS = 40;
/** A run is not tried if the policy expects less than this share of the best one's gain. */
const PROMISING = 0.5;
/** Beyond this many cards, only the policy's own run is tried after each joker. */
const JOKER_CARDS = 8;

export class Trials {
  readonly graph: Graph;
  readonly policy: Policy;
  readonly games: number;
  readonly #scheme: Scheme;
  readonly #stock: number;
  readonly #turns: Uint8Array;
  /** By game, while it is played: its remnant. */
  readonly #reached: Int32Array;
  readonly #totals = new Map<number, number>();
  readonly #choices = new Map<number, RunStep[]>();
  readonly #jokerGains = new Map<number, number>();

  constructor(graph: Graph, sight: Sight, scheme: Scheme) {
    const ranks = sight.unseen.map(rankIndex);
    const wanted = scheme === FOR_THE_WIN ? GAMES.win : GAMES.score;
    const shuffles = Math.min(MOST_SHUFFLES, Math.ceil(wanted / ranks.length));
    const { games, turns } = dealShuffles(ranks, sight.stock, shuffles, CHOSEN_DRAWS);
    this.graph = graph;
    this.policy = findPolicy(graph, sight, scheme);
    this.games = games;
    this.#scheme = scheme;
    this.#stock = sight.stock;
    this.#turns = turns;
    this.#reached = new Int32Array(games);
  }

  /** The mean points still to come once a run has ended at a remnant. */
  expect(remnant: number, jokers: number): number {
    return this.#total(remnant, jokers, 0, 0, this.games) / this.games;
  }

  /** The points of going from one step of a run to a later one. */
  price(from: RunStep, to: RunStep): number {
    const [{ owed }, { runs }] = [this.graph, this.policy];
    const run = (runs[to.length] ?? 0) - (runs[from.length] ?? 0);
    return run + (owed[from.remnant] ?? 0) - (owed[to.remnant] ?? 0);
  }

  /** The policy's value of stopping for good. */
  valueStop({ remnant, length }: RunStep): number {
    const { stopped, unit, runs } = this.policy;
    return stopped + ((runs[length] ?? 0) - (this.graph.owed[remnant] ?? 0)) * unit;
  }

  #listChoices(start: RunStep): RunStep[] {
    const key = start.remnant * 16 + start.top;
    let ends = this.#choices.get(key);
    if (!ends) {
      const stop = this.valueStop(start);
      const floor = (best: number): number => stop + PROMISING * (best - stop);
      this.#choices.set(key, (ends = listEnds(this.graph, this.policy, start, CHOICES, floor)));
    }
    return ends;
  }

  /** The points of some games that have drawn the same `turn` cards and stand at one remnant. */
  #total(remnant: number, jokers: number, turn: number, from: number, to: number): number {
    const left = this.#stock - turn;
    if (remnant === 0) return (to - from) * left * this.#scheme.stockCard;
    if (left === 0) return (to - from) * this.#buyJokers(remnant, jokers);
    const key =
      ((remnant * 3 + Math.min(2, jokers)) * (CHOSEN_DRAWS + 1) + turn) * this.games + from;
    let total = this.#totals.get(key);
    if (total === undefined) {
      const chooses = turn < CHOSEN_DRAWS && to - from >= FEWEST_CHOOSERS * Math.min(left, 10);
      total = chooses
        ? this.#choose(remnant, jokers, turn, from, to)
        : this.#play(remnant, jokers, turn, from, to);
      // Where a draw costs points the player may stop instead.
      this.#totals.set(key, (total = Math.max(0, total)));
    }
    return total;
  }

  #choose(remnant: number, jokers: number, turn: number, from: number, to: number): number {
    const turns = this.#turns;
    const row = turn * this.games;
    let total = (to - from) * this.#scheme.draw;
    for (let first = from, next = from; first < to; first = next) {
      const rank = turns[row + first] ?? 0;
      while (next < to && turns[row + next] === rank) next++;
      const start = startRun(remnant, rank, 0);
      let best = 0;
      for (const end of this.#listChoices(start)) {
        const later = this.#total(end.remnant, jokers, turn + 1, first, next);
        best = Math.max(best, (next - first) * this.price(start, end) + later);
      }
      total += best;
    }
    return total;
  }

  /** All the games take each turn together, so that no look-up waits for the one before. */
  #play(remnant: number, jokers: number, first: number, from: number, to: number): number {
    const { cards, owed } = this.graph;
    const { ends, runs } = this.policy;
    const width = RANKS;
    const { card, draw, stockCard } = this.#scheme;
    const turns = this.#turns;
    const reached = this.#reached.fill(remnant, from, to);
    let total = (to - from) * ((owed[remnant] ?? 0) + draw * (this.#stock - first));
    for (let turn = first; turn < this.#stock; turn++) {
      const row = turn * this.games;
      if (card === 0 && stockCard === 0) {
        for (let game = from; game < to; game++) {
          reached[game] = ends[(reached[game] ?? 0) * width + (turns[row + game] ?? 0)] ?? 0;
        }
        continue;
      }
      let won = 0;
      let points = 0;
      for (let game = from; game < to; game++) {
        const before = reached[game] ?? 0;
        const after = ends[before * width + (turns[row + game] ?? 0)] ?? 0;
        reached[game] = after;
        won += (before - 1) >>> 31;
        points += runs[(cards[before] ?? 0) - (cards[after] ?? 0)] ?? 0;
      }
      total += points + won * (stockCard - draw);
    }
    for (let game = from; game < to; game++) total -= owed[reached[game] ?? 0] ?? 0;
    if (jokers === 0) return total;
    for (let game = from; game < to; game++) total += this.#buyJokers(reached[game] ?? 0, jokers);
    return total;
  }

  /** What jokers can still gain once the stock is gone. */
  #buyJokers(remnant: number, jokers: number): number {
    if (remnant === 0 || jokers === 0) return 0;
    const key = jokers === 1 ? -remnant : remnant;
    let gain = this.#jokerGains.get(key);
    if (gain !== undefined) return gain;
    const start = startRun(remnant, ANY_RANK, 0);
    const most = (this.graph.cards[remnant] ?? 0) > JOKER_CARDS ? 1 : CHOICES;
    gain = 0;
    for (const end of listEnds(this.graph, this.policy, start, most, () => 0)) {
      if (end.remnant === remnant) continue;
      const later = this.#buyJokers(end.remnant, jokers - 1);
      gain = Math.max(gain, this.#scheme.joker + this.price(start, end) + later);
    }
    this.#jokerGains.set(key, gain);
    return gain;
  }
}
