// Which puzzle an address means: a number, or `daily`, `next` or `streak`.
import { GameError, MAX_DEAL, parseDeal, randomDeal } from '@longrun/engine';
import { findStreakDifficulty, ratePuzzles } from '@longrun/match';
import { dailyDate, dailyPuzzleNumber, type Puzzle } from '@longrun/solver';
import { askSolver } from '../solver/ask.ts';
import { attempts, findAttempt } from './attempts.ts';
import { measureStreak, progress } from './progress.ts';

let lastMade: Puzzle | null = null;

export function findDailyNumber(): number {
  return dailyPuzzleNumber(dailyDate(Date.now()));
}

function parseNumber(typed: string): number {
  try {
    return parseDeal(typed);
  } catch {
    throw new GameError('bad-options', typed, { reason: 'bad-puzzle', limit: MAX_DEAL });
  }
}

async function findUntried(difficulty: number): Promise<Puzzle> {
  const found = await askSolver('findPuzzle', difficulty, randomDeal());
  return findAttempt(found.number) ? findUntried(difficulty) : found;
}

async function chooseRated(): Promise<Puzzle> {
  const { rated } = progress.read();
  if (rated && !findAttempt(rated)) return askSolver('puzzle', rated);
  const found = await findUntried(ratePuzzles(attempts.value).rating);
  progress.change({ rated: found.number });
  return found;
}

async function chooseForStreak(): Promise<Puzzle> {
  const { streak } = progress.read();
  if (streak && !findAttempt(streak.puzzle)) return askSolver('puzzle', streak.puzzle);
  const before = measureStreak();
  const found = await findUntried(findStreakDifficulty(before));
  progress.change({ streak: { puzzle: found.number, before } });
  return found;
}

export async function choosePuzzle(id: string): Promise<Puzzle> {
  const word = id.trim().toLowerCase();
  if (word === 'next' || word === '') lastMade = await chooseRated();
  else if (word === 'streak') lastMade = await chooseForStreak();
  else lastMade = await askSolver('puzzle', word === 'daily' ? findDailyNumber() : parseNumber(id));
  return lastMade;
}

/** The puzzle that was just chosen, so that moving to its own address shows no empty table. */
export function recallPuzzle(id: string): Puzzle | null {
  return String(lastMade?.number) === id ? lastMade : null;
}
