import type { Challenge } from '@longrun/solver';
import { askSolver } from '../solver/ask.ts';

const made = new Map<number, Promise<Challenge>>();

/** The list and the table ask for the same challenges, so each is made once. */
export function makeChallenge(number: number): Promise<Challenge> {
  const making = made.get(number) ?? askSolver('challenge', number);
  made.set(number, making);
  making.catch(() => made.delete(number));
  return making;
}
