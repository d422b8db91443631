import type { Move } from '@longrun/engine';

/** The move that Redo would make, given every move so far. Any other move clears the way back. */
export function findRedo(moves: readonly Move[]): Move | null {
  const standing: Move[] = [];
  let undone: Move[] = [];
  for (const move of moves) {
    if (move === 'undo') {
      undone.push(...standing.splice(-1));
    } else {
      standing.push(move);
      if (undone.pop() !== move) undone = [];
    }
  }
  return undone.at(-1) ?? null;
}
