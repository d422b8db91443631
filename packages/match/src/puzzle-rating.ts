// A puzzle rating is never stored. It follows from a log of attempts, so logs kept apart on
// several devices can be merged in any order, any number of times.
import rate from 'glicko2-lite';

/** A player's first try at a puzzle. No later one counts. */
export interface PuzzleAttempt {
  readonly puzzle: number;
  /** As estimated at the time, so that a new estimate changes nobody's rating. */
  readonly difficulty: number;
  readonly solved: boolean;
  /** In epoch milliseconds. */
  readonly at: number;
  /** The length of the streak that it made, or 0. */
  readonly streak: number;
}

export interface PuzzleStanding {
  readonly rating: number;
  /** Whether too few puzzles have been tried for the rating to have settled. */
  readonly provisional: boolean;
  readonly tried: number;
  readonly solved: number;
  readonly bestStreak: number;
}

/** Below Glicko's usual 1500, so that a newcomer's first puzzles are small. */
const NEWCOMER = { rating: 900, rd: 250, vol: 0.06 };
/** A difficulty is only an estimate. */
const PUZZLE_DEVIATION = 100;
const SETTLED_DEVIATION = 110;

const STREAK_START = 600;
const STREAK_STEP = 70;

/** The earlier first, and at the same instant a miss. */
function compareAttempts(a: PuzzleAttempt, b: PuzzleAttempt): number {
  return a.at - b.at || Number(a.solved) - Number(b.solved) || a.puzzle - b.puzzle;
}

/** The first attempt at each puzzle, oldest first. Of two equal ones, it keeps the one listed first. */
export function keepFirstAttempts<Attempt extends PuzzleAttempt>(
  attempts: readonly Attempt[],
): Attempt[] {
  const first = new Map<number, Attempt>();
  for (const attempt of [...attempts].sort(compareAttempts))
    if (!first.has(attempt.puzzle)) first.set(attempt.puzzle, attempt);
  return [...first.values()];
}

/** Glicko-2, with each attempt as a rating period of one game against the puzzle. */
export function ratePuzzles(attempts: readonly PuzzleAttempt[]): PuzzleStanding {
  const counted = keepFirstAttempts(attempts);
  const { rating, rd } = counted.reduce(
    (player, { difficulty, solved }) =>
      rate(player.rating, player.rd, player.vol, [[difficulty, PUZZLE_DEVIATION, Number(solved)]]),
    NEWCOMER,
  );
  return {
    rating: Math.round(rating),
    provisional: rd > SETTLED_DEVIATION,
    tried: counted.length,
    solved: counted.filter(({ solved }) => solved).length,
    bestStreak: counted.reduce((best, { streak }) => Math.max(best, streak), 0),
  };
}

/** What the attempt at a puzzle did to the rating. */
export function findRatingChange(attempts: readonly PuzzleAttempt[], puzzle: number): number {
  const counted = keepFirstAttempts(attempts);
  const index = counted.findIndex((attempt) => attempt.puzzle === puzzle);
  if (index < 0) return 0;
  const rateFirst = (count: number): number => ratePuzzles(counted.slice(0, count)).rating;
  return rateFirst(index + 1) - rateFirst(index);
}

/** The difficulty of the puzzle that follows a streak of some length. */
export function findStreakDifficulty(length: number): number {
  return STREAK_START + STREAK_STEP * length;
}
