import type { GameEvent, Move, View } from '@longrun/engine';
import type { Score } from '@longrun/scoring';

/** All that the table draws, whether the game is here or on the server. */
export interface TableState {
  /** A new id is a new game, which is dealt afresh. */
  readonly id: string;
  readonly view: View;
  readonly score: Score;
  /** What has happened since the state before. */
  readonly events: readonly GameEvent[];
  /** The move that Redo makes, from `findRedo`. */
  readonly redo?: Move | null;
}

export interface Refusal {
  readonly move: Move;
  readonly reason: string;
}

/** A tap or drag on the cards that asks for no move. Each is also the id of its answer. */
export type Miss = 'face-down' | 'tapped-waste' | 'dropped-elsewhere';

/** A hint, or the reason why there is none. */
export interface ShownHint {
  readonly move: Move | null;
  readonly reason: string;
}

/** One event for each move that changed the cards, without those that followed from it. */
export function listMoveEvents(events: readonly GameEvent[]): GameEvent[] {
  return events.filter(({ type }) => ['played', 'drew', 'joker', 'undone'].includes(type));
}
