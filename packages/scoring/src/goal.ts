// What a challenge asks for, and how near a game is to it. Past games are judged again by these
// rules whenever they are read, so a goal's meaning may never change.
import { GameError, isCard, legalMoves, rulesOf } from '@longrun/engine';
import type { Game, Rank, TableMove, Variant } from '@longrun/engine';
import { score } from './score.ts';

export type ChallengeGoal =
  /** Make one run of this length. */
  | { readonly kind: 'run'; readonly length: number }
  /** Make this many runs, each of at least this length. */
  | { readonly kind: 'runs'; readonly count: number; readonly length: number }
  /** Win with at least this many cards in the stock. */
  | { readonly kind: 'stock'; readonly cards: number }
  /** Clear this peak or column, counted from 0 at the left, before any other. */
  | { readonly kind: 'first'; readonly part: number }
  /** Play this many cards with no more than this many draws. */
  | { readonly kind: 'sprint'; readonly cards: number; readonly draws: number }
  /** Play this many cards of one rank from the tableau. */
  | { readonly kind: 'rank'; readonly rank: Rank; readonly count: number }
  /** Score more than this. */
  | { readonly kind: 'coach'; readonly score: number };

export interface GoalProgress {
  /** `missed`: the player can see that only an undo could bring the goal back within reach. */
  readonly status: 'open' | 'met' | 'missed';
  readonly done: number;
  /** What `done` must reach, or for the coach's score pass. */
  readonly target: number;
  /** How many more draws the goal allows, if it limits them. */
  readonly drawsLeft: number | null;
}

interface Measure {
  readonly done: number;
  readonly target: number;
  readonly reached?: boolean;
  readonly ruledOut?: boolean;
  readonly drawsLeft?: number;
}

const NUMBERS = new Map(
  Object.entries({
    run: ['length'],
    runs: ['count', 'length'],
    stock: ['cards'],
    first: ['part'],
    sprint: ['cards', 'draws'],
    rank: ['count'],
    coach: ['score'],
  }),
);

function checkGoal(goal: unknown, { tops }: Variant): void {
  const fields = (goal ?? {}) as Record<string, unknown>;
  const { kind, part, rank } = fields;
  const sound =
    NUMBERS.get(kind as string)?.every((name) => Number.isSafeInteger(fields[name])) &&
    (kind !== 'first' || tops[part as number] !== undefined) &&
    (kind !== 'rank' || /^[2-9ATJQK]$/.test(String(rank)));
  if (sound) return;
  throw new GameError('bad-options', 'A goal is the “goal” of a challenge on the same layout.', {
    reason: 'bad-challenge-goal',
  });
}

/** The lengths of the runs between draws. The last is the one in hand. */
function listRuns(line: readonly TableMove[]): number[] {
  const runs = [0];
  for (const move of line) runs.push(isCard(move) ? (runs.pop() as number) + 1 : 0);
  return runs;
}

function measureFirst({ setup, board, line, tableau }: Game, part: number): Measure {
  const { slots, tops } = rulesOf(setup);
  const top = tops[part] as number;
  const members = new Set([top]);
  for (const slot of members) slots[slot]?.coveredBy.forEach((cover) => members.add(cover));
  const first = line.find((move) => tops.some((slot) => board.tableau[slot] === move));
  return {
    done: [...members].filter((slot) => !tableau[slot]).length,
    target: members.size,
    reached: first !== undefined && first === board.tableau[top],
    ruledOut: first !== undefined,
  };
}

function measureGoal(game: Game, goal: ChallengeGoal): Measure {
  const runs = listRuns(game.line);
  const run = runs.at(-1) as number;
  const cardsLeft = game.tableau.filter(Boolean).length;
  switch (goal.kind) {
    case 'run': {
      const done = Math.max(...runs) >= goal.length ? goal.length : run;
      return { done, target: goal.length, ruledOut: run + cardsLeft < goal.length };
    }
    case 'runs': {
      const done = runs.filter((length) => length >= goal.length).length;
      const inReach = Math.floor((cardsLeft + (run < goal.length ? run : 0)) / goal.length);
      return { done, target: goal.count, ruledOut: done + inReach < goal.count };
    }
    case 'stock': {
      const [target, drawsLeft] = [game.tableau.length, game.stock.length - goal.cards];
      const reached = cardsLeft === 0 && drawsLeft >= 0;
      return { done: target - cardsLeft, target, reached, drawsLeft };
    }
    case 'first':
      return measureFirst(game, goal.part);
    case 'sprint': {
      const done = runs.slice(0, goal.draws + 1).reduce((sum, length) => sum + length, 0);
      return { done, target: goal.cards, drawsLeft: goal.draws + 1 - runs.length };
    }
    case 'rank': {
      const played = game.line.filter((move) => isCard(move) && move.startsWith(goal.rank));
      return { done: played.length, target: goal.count };
    }
    case 'coach': {
      const { total } = score(game);
      return { done: total, target: goal.score, reached: total > goal.score };
    }
  }
}

/**
 * Only the moves that still stand count, and no goal is met while a joker is among them. It tells
 * nothing of a hidden card.
 */
export function goalProgress(game: Game, goal: ChallengeGoal): GoalProgress {
  checkGoal(goal, rulesOf(game.setup));
  const { done, target, reached = done >= target, ruledOut, drawsLeft } = measureGoal(game, goal);
  const fair = !game.line.includes('joker');
  const met = fair && reached && game.line.length > 0;
  const canDraw = (drawsLeft ?? 1) > 0;
  const canGoOn = legalMoves(game).some((move) => isCard(move) || (move === 'draw' && canDraw));
  const open = fair && canGoOn && !ruledOut && (drawsLeft ?? 0) >= 0;
  return {
    status: met ? 'met' : open ? 'open' : 'missed',
    done: goal.kind === 'coach' ? done : Math.min(done, target),
    target,
    drawsLeft: drawsLeft === undefined ? null : Math.max(0, drawsLeft),
  };
}
