// How each kind of goal is set on a deal. Nothing here may change which goal a number gives.
import { isCard, rulesOf } from '@longrun/engine';
import type { Card, Game, Rank, TableMove, VariantId } from '@longrun/engine';
import type { ChallengeGoal } from '@longrun/scoring';
import type { Choose } from '../choices.ts';
import type { SlotPreferences } from './playout.ts';

export interface Proposal extends Partial<SlotPreferences> {
  readonly goal: ChallengeGoal;
  /** Whether a playout meets the goal. The engine would say the same, ten times as slowly. */
  readonly isMetBy: (line: readonly TableMove[]) => boolean;
}

export interface Recipe {
  readonly games: readonly VariantId[];
  /** The level is 0, 1 or 2. Null if the deal does not suit. */
  readonly propose: (opening: Game, level: number, choose: Choose) => Proposal | null;
}

function listRuns(line: readonly TableMove[]): number[] {
  const runs = [0];
  for (const move of line) runs.push(isCard(move) ? (runs.pop() as number) + 1 : 0);
  return runs;
}

const run: Recipe = {
  games: ['tripeaks', 'tripeaks', 'golf-relaxed', 'golf-tripeaks'],
  propose(_, level, choose) {
    const length = 6 + 3 * level + choose(3);
    return {
      goal: { kind: 'run', length },
      isMetBy: (line) => Math.max(...listRuns(line)) >= length,
    };
  },
};

const runs: Recipe = {
  games: ['tripeaks', 'golf-relaxed', 'golf-tripeaks'],
  propose(_, level, choose) {
    const count = 2 + choose(2);
    const length = 6 - count + level + choose(2);
    const isMetBy: Proposal['isMetBy'] = (line) =>
      listRuns(line).filter((made) => made >= length).length >= count;
    return { goal: { kind: 'runs', count, length }, isMetBy };
  },
};

const stock: Recipe = {
  games: ['tripeaks', 'tripeaks', 'golf-tripeaks'],
  propose({ board }, level, choose) {
    const cards = 2 + 2 * level + choose(3);
    const isMetBy: Proposal['isMetBy'] = (line) => {
      const draws = listRuns(line).length - 1;
      return line.length - draws === board.tableau.length && board.stock.length - draws >= cards;
    };
    return { goal: { kind: 'stock', cards }, isMetBy };
  },
};

/** Not on separate pyramids, which a phone stacks so that none is in the middle. */
const first: Recipe = {
  games: ['tripeaks', 'tripeaks', 'golf'],
  propose({ setup, board }, _, choose) {
    const { tops } = rulesOf(setup);
    const part = choose(tops.length);
    const top = tops[part] as number;
    return {
      goal: { kind: 'first', part },
      wanted: [top],
      shunned: tops.filter((other) => other !== top),
      isMetBy: (line) => line.includes(board.tableau[top] as Card),
    };
  },
};

const sprint: Recipe = {
  games: ['tripeaks', 'golf', 'golf-relaxed'],
  propose(_, level, choose) {
    const draws = 5 + choose(4);
    const cards = draws + 6 + 3 * level + choose(3);
    const isMetBy: Proposal['isMetBy'] = (line) =>
      line.slice(0, cards + draws).filter(isCard).length >= cards;
    return { goal: { kind: 'sprint', cards, draws }, isMetBy };
  },
};

/** Only where every card is in sight, and with three or four of the rank on the tableau. */
const rank: Recipe = {
  games: ['golf', 'golf-relaxed', 'golf-tripeaks'],
  propose({ board }, _, choose) {
    const chosen = (board.tableau[choose(board.tableau.length)] as Card).charAt(0) as Rank;
    const cards = board.tableau.filter((card) => card.startsWith(chosen));
    if (cards.length < 3) return null;
    return {
      goal: { kind: 'rank', rank: chosen, count: cards.length },
      wanted: cards.map((card) => board.tableau.indexOf(card)),
      isMetBy: (line) => cards.every((card) => line.includes(card)),
    };
  },
};

export const RECIPES: readonly Recipe[] = [run, runs, stock, first, sprint, rank];

/**
 * The deal may not depend on the coach, which later releases may change. So it is one that is seldom
 * won, where the win's bonus is there for whoever finds the way. The score is filled in afterwards.
 */
export const BEAT_THE_COACH: Recipe = {
  games: ['golf'],
  propose: ({ board }) => ({
    goal: { kind: 'coach', score: 0 },
    isMetBy: (line) => line.filter(isCard).length === board.tableau.length,
  }),
};
