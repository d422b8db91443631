import { newGame, playAll, type Game, type TableMove } from '@longrun/engine';

export interface Parting {
  /** The position that both games last shared. */
  readonly position: Game;
  /** What each did there. Null for one that stopped. */
  readonly moves: readonly [TableMove | null, TableMove | null];
}

/** Where two games of one deal went different ways, by the moves that still stand. Null if never. */
export function findParting(one: Game, other: Game): Parting | null {
  const longer = one.line.length > other.line.length ? one.line : other.line;
  const shared = longer.findIndex((_, index) => one.line[index] !== other.line[index]);
  if (shared < 0) return null;
  return {
    position: playAll(newGame(one.setup), longer.slice(0, shared)),
    moves: [one.line[shared] ?? null, other.line[shared] ?? null],
  };
}
