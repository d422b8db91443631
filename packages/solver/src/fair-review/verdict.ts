import { isOver, type View } from '@longrun/engine';
import type { JudgedTurn } from './judge.ts';

export type FairVerdict =
  | 'won-cleanly'
  | 'won-despite-slips'
  | 'won-with-joker'
  | 'lost-by-cards'
  | 'lost-by-both'
  | 'lost-by-play'
  | 'stopped-early'
  | 'unfinished';

/** A whole game's cost below this is too little to blame. */
const SLIGHT = 0.1;
/** Below this, the game would most likely have been lost with better moves too. */
const HEAVY = 0.25;

function sum(turns: readonly JudgedTurn[], field: 'cost' | 'stake'): number {
  return turns.reduce((total, turn) => total + turn[field], 0);
}

/**
 * Of the chance that was at stake in the player's choices, the share that they kept. So a choice
 * weighs as much as it mattered, and a game that is seldom won is marked like any other.
 */
export function measureAccuracy(judged: readonly JudgedTurn[]): number | null {
  const choices = judged.filter(({ kind }) => kind === 'choice');
  const leftUnplayed = judged.every(({ turn }) => turn.to.view.stock > 0);
  if (choices.length === 0 && leftUnplayed) return null;
  const cost = sum(choices, 'cost');
  return cost === 0 ? 1 : Math.max(0, 1 - cost / sum(choices, 'stake'));
}

export function findVerdict(
  judged: readonly JudgedTurn[],
  opening: number,
  end: View,
): FairVerdict {
  if (!isOver(end.status) && end.status !== 'stuck') return 'unfinished';
  const standing = judged.filter(({ turn }) => turn.stands);
  const cost = sum(standing, 'cost');
  if (end.status === 'won') {
    if (end.wastePile.includes('joker')) return 'won-with-joker';
    return cost < SLIGHT ? 'won-cleanly' : 'won-despite-slips';
  }
  // Where a win is rare even the worst play costs little, but it is not blameless.
  const careless = (measureAccuracy(standing) ?? 1) < 0.5;
  if (cost < SLIGHT && !careless) return 'lost-by-cards';
  const last = standing.at(-1);
  if (last?.move === 'resign' && last.cost >= cost / 2) return 'stopped-early';
  // The chance at the deal has all gone, and what the moves did not cost, the cards took.
  return cost >= HEAVY && cost > opening - cost ? 'lost-by-play' : 'lost-by-both';
}
