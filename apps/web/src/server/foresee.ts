import { isCard, preview, previewEvents, rulesOf } from '@longrun/engine';
import type { GameEvent, View } from '@longrun/engine';
import { previewScore, type Score } from '@longrun/scoring';
import type { KeptGame } from './kept-game.ts';

export interface Foreseen {
  readonly version: number;
  readonly view: View;
  readonly score: Score;
  /** What the last foreseen card did. */
  readonly events: readonly GameEvent[];
  /** What only the server can show: a card that was turned up, or a move's whole outcome. */
  readonly unseen: 'turned' | 'move' | null;
}

function findUnseen(view: View): Foreseen['unseen'] {
  const { tableau, cardsLeft } = view;
  if (cardsLeft === 0) return 'move';
  const turning = rulesOf(view).slots.some(
    ({ coveredBy }, slot) =>
      tableau[slot]?.state === 'face-down' &&
      coveredBy.every((cover) => tableau[cover]?.state === 'empty'),
  );
  return turning ? 'turned' : null;
}

/** The table after as many of the unconfirmed moves as the view alone can tell of. */
export function foresee({ state, moves }: KeptGame): Foreseen {
  let ahead: Foreseen = { ...state, events: [], unseen: null };
  for (const move of moves) {
    const view = isCard(move) && preview(ahead.view, move);
    if (!view) return { ...ahead, unseen: 'move' };
    const events = previewEvents(ahead.view, move);
    ahead = {
      version: ahead.version + 1,
      view,
      score: previewScore(view, ahead.score, events),
      // The win is the server's to announce.
      events: events.filter(({ type }) => type !== 'won'),
      unseen: findUnseen(view),
    };
  }
  return ahead;
}
