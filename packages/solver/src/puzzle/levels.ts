/** The size of a puzzle. Numbers take the levels in turn, so a level can be asked for. */
export interface Level {
  readonly fewestCards: number;
  readonly mostCards: number;
  readonly stock: number;
}

export const LEVELS: readonly Level[] = [
  { fewestCards: 4, mostCards: 6, stock: 2 },
  { fewestCards: 6, mostCards: 8, stock: 3 },
  { fewestCards: 8, mostCards: 10, stock: 3 },
  { fewestCards: 10, mostCards: 12, stock: 4 },
  { fewestCards: 11, mostCards: 14, stock: 4 },
  { fewestCards: 13, mostCards: 16, stock: 5 },
  { fewestCards: 15, mostCards: 18, stock: 4 },
];

export function findLevel(number: number): Level {
  return LEVELS[(number - 1) % LEVELS.length] as Level;
}

/** The number of a level's puzzle in one turn through the levels. Both count from 0. */
export function numberPuzzle(turn: number, level: number): number {
  return turn * LEVELS.length + level + 1;
}
