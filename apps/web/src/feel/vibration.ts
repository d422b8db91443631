import type { MoveEffect } from './move-effect.ts';

/** In milliseconds, on and off by turns. */
const CARD = [8];
const SUMMIT = [24];
const MILESTONES = [null, [14, 60, 14], [14, 60, 14, 60, 20], [14, 60, 14, 60, 20, 60, 36]];

/** Desktop browsers have the call too, but nothing to shake. */
export function canVibrate(): boolean {
  return 'vibrate' in navigator && navigator.maxTouchPoints > 0;
}

export function vibrate({ move, milestone, summit }: MoveEffect): void {
  if (move.type === 'played' && canVibrate())
    navigator.vibrate(MILESTONES[milestone] ?? (summit ? SUMMIT : CARD));
}
