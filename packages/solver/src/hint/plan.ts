import type { TableMove } from '@longrun/engine';

/** `score` is the best result in the game's own order. */
export type HintGoal = 'win' | 'score';

export interface Plan {
  /** The move to make, then those meant to follow it that need no luck. Empty to stop. */
  readonly moves: readonly TableMove[];
  /** Set where the game is proved to be won, or proved to be lost, whatever is unseen. */
  readonly outcome?: 'win' | 'loss' | undefined;
  /** Set where the moves were chosen for their points. */
  readonly forPoints?: boolean;
}
