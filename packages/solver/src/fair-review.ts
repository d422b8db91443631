import type { Game } from '@longrun/engine';
import { advice, type Advice } from './advice.ts';
import { judgeTurn, type FairStep } from './fair-review/judge.ts';
import { pickMoments, type Moment } from './fair-review/moments.ts';
import { listTurns, type SeenPosition, type Turn } from './fair-review/turns.ts';
import { findVerdict, measureAccuracy, type FairVerdict } from './fair-review/verdict.ts';
import { readBudget, type BudgetOption } from './budget.ts';

export interface FairReview {
  /** Whether the player or the cards decided the game. */
  readonly verdict: FairVerdict;
  /** From 0 to 1, and 1 for following the coach. Null for a game left before its first choice. */
  readonly accuracy: number | null;
  /** The coach's chance of a win at the deal. */
  readonly chance: number;
  /** At most three, the costliest first. */
  readonly moments: Moment[];
  /** One for each of the game's moves, undos and resigning included. */
  readonly steps: FairStep[];
}

interface FairReviewOptions extends BudgetOption {
  /** Told after each position the share of them that is done. */
  readonly onProgress?: ((share: number) => void) | undefined;
}

/** More positions than any game has without undos. */
const POSITIONS = 130;

/** Those of the moves that count come first, then the rest of the game as it stands. */
function choosePositions(turns: readonly Turn[], most: number): Set<string> {
  const counted = turns.filter(({ committed, informed }) => committed && !informed);
  const ordered = [...counted, ...turns.filter(({ stands }) => stands), ...turns];
  const keys = new Set(ordered.flatMap(({ from, to }) => [from.key, to.key]));
  return new Set([...keys].slice(0, most));
}

/**
 * Judges each move of a game, finished or not, on what the player could see, and counts luck
 * apart. The budget is the number of different positions to ask the coach about.
 */
export function fairReview(game: Game, options: FairReviewOptions = {}): FairReview {
  const { opening, turns } = listTurns(game);
  const chosen = choosePositions(turns, readBudget(options) ?? POSITIONS).add(opening.key);
  const known = new Map<string, Advice>();

  function advise({ key, view }: SeenPosition): Advice | undefined {
    if (chosen.has(key) && !known.has(key)) {
      known.set(key, advice(view));
      options.onProgress?.(known.size / chosen.size);
    }
    return known.get(key);
  }

  const chance = advise(opening)?.chance ?? 0;
  const judged = turns.map((turn, index) => {
    // The coach is asked about one position after another, which lets it keep its tables.
    const step = judgeTurn(turn, advise(turn.from), index < POSITIONS);
    const after = advise(turn.to)?.chance ?? null;
    const isLuck = turn.reveals && step.before !== null && after !== null;
    return { ...step, after, luck: isLuck ? after - step.chance : 0 };
  });
  return {
    verdict: findVerdict(judged, chance, (turns.at(-1)?.to ?? opening).view),
    accuracy: measureAccuracy(judged),
    chance,
    moments: pickMoments(judged),
    steps: judged.map(({ move, kind, before, after, cost, luck, better, ...step }) => {
      const own = before === null || move === 'joker' || move === 'undo' ? null : step.chance;
      return { move, kind, before, chance: own, after, cost, luck, better };
    }),
  };
}
