// The ways in which a badge is worked towards.
import { rulesOf } from '@longrun/engine';
import { listMetChallenges, readChallengeKey } from '@longrun/match';
import { listCountedRounds, type PastRound } from '../round/round-history.ts';
import type { PastGame } from '../storage/past-game.ts';

const DAY_MS = 86_400_000;

/** Given the whole history, it makes a function that takes each game in turn and tells the tally. */
export type Measure = (games: readonly PastGame[]) => (game: PastGame) => number;

/** The best that any one game on unseen cards has done without help. */
function measureUnaided(read: (game: PastGame) => number): Measure {
  return () => (game) => (game.fresh && !game.helped ? read(game) : 0);
}

/** How many different things the games on unseen cards have given. */
export function countDifferent(name: (game: PastGame) => string | false | null): Measure {
  return () => {
    const names = new Set<string>();
    return (game) => {
      const found = game.fresh && name(game);
      return found ? names.add(found).size : names.size;
    };
  };
}

export function countWins(counts: (game: PastGame) => boolean = () => true): Measure {
  return countDifferent((game) => game.won && counts(game) && game.id);
}

export const measureStreak: Measure = () => {
  let streak = 0;
  return ({ fresh, won }) => {
    if (fresh) streak = won ? streak + 1 : 0;
    return streak;
  };
};

/** A game with no stock is one run from start to end, so its run is no feat. */
export const measureRun: Measure = measureUnaided((game) =>
  rulesOf(game.variant).stock > 0 ? game.longestRun : 0,
);

/** In whole percent, rounded down as it is shown. */
export const measurePar: Measure = measureUnaided(({ won, shareOfPar }) =>
  won ? Math.floor((shareOfPar ?? 0) * 100 + 1e-9) : 0,
);

/** A daily may be finished after the next day's, so a day can join two streaks. */
export const measureDayStreak: Measure = () => {
  // Right at both ends of each streak, which are the only days that a new one can touch.
  const lengths = new Map<number, number>();
  return ({ fresh, daily }) => {
    if (!fresh || daily === null) return 0;
    const day = Date.parse(daily) / DAY_MS;
    if (lengths.has(day)) return 0;
    const [before = 0, after = 0] = [lengths.get(day - 1), lengths.get(day + 1)];
    for (const end of [day - before, day, day + after]) lengths.set(end, before + after + 1);
    return before + after + 1;
  };
};

/** A round counts from its ninth hole. */
export function countRounds(name: (round: PastRound) => string): Measure {
  return (games) => {
    const names = new Map(listCountedRounds(games).map((round) => [`${round.id}.9`, name(round)]));
    return countDifferent(({ id }) => names.get(id) ?? null)(games);
  };
}

/** Only a replay tells whether a goal was met, so none is made once there are `enough`. */
export function countChallenges(enough: number, kind?: string): Measure {
  return () => {
    const numbers = new Set<number>();
    return (game) => {
      const key = numbers.size < enough ? readChallengeKey(game.id) : null;
      if (key && (kind ?? key.goal.kind) === key.goal.kind) {
        for (const { number } of listMetChallenges([game])) numbers.add(number);
      }
      return numbers.size;
    };
  };
}
