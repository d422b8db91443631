import type { View } from '@longrun/engine';
import { say } from '@longrun/words/table';
import { confirm } from '../controls/confirm.ts';
import { isTapInBurst } from '../controls/double-tap.ts';

/** Whether a card, a draw or a joker is on offer. With only undo left, the game is as good as lost. */
export function canGoOn(view: View): boolean {
  return view.legalMoves.length > 0;
}

/** A game that is as good as lost ends with one tap, unless that tap may have strayed. */
export function mayEndAtOnce(view: View): boolean {
  return !canGoOn(view) && !isTapInBurst();
}

/** Whether to resign. It always asks if there is a warning to give. */
export async function askToFinish(view: View, warning: string): Promise<boolean> {
  if (!warning && mayEndAtOnce(view)) return true;
  return confirm({
    title: say('finish-title'),
    text: warning || say('finish-warning', { count: view.cardsLeft }),
    yes: say('finish-yes'),
    no: say('finish-no'),
  });
}
