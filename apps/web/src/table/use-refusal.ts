import { GameError, type Move } from '@longrun/engine';
import { explainRefusal } from '@longrun/words';
import { shallowRef, type ShallowRef } from 'vue';
import type { Refusal } from './table-state.ts';

/** For a game played in this browser. What `makeMove` refuses is kept for the table to show. */
export function useRefusal(makeMove: (move: Move) => void): {
  refusal: ShallowRef<Refusal | null>;
  tryMove: (move: Move) => void;
} {
  const refusal = shallowRef<Refusal | null>(null);

  function tryMove(move: Move): void {
    try {
      makeMove(move);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      refusal.value = { move, reason: explainRefusal(error) };
    }
  }

  return { refusal, tryMove };
}
