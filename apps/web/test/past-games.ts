import type { PastGame } from '../src/storage/past-game.ts';

/** Games a minute apart: plain wins of Tri Peaks, but for what each is given. */
export function listGames(...changes: Partial<PastGame>[]): PastGame[] {
  return changes.map((change, index) => ({
    ...{ id: `game-${index}`, finishedAt: index * 60_000, record: null, daily: null },
    ...{ variant: 'tripeaks', jokers: 0, undo: true, fresh: true, helped: false },
    ...{ won: true, score: 500, longestRun: 4, shareOfPar: null },
    ...change,
  }));
}

export const times = (count: number, change: Partial<PastGame> = {}): Partial<PastGame>[] =>
  Array.from({ length: count }, () => change);
