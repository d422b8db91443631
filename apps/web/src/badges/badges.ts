// Badges are worked out from the history each time, and never stored. So old and imported games
// earn them, and they go wherever the history goes.
import { VARIANTS } from '@longrun/engine';
import { COURSES } from '@longrun/match';
import type { PastGame } from '../storage/past-game.ts';
import { countChallenges, countDifferent, countRounds, countWins } from './measures.ts';
import { measureDayStreak, measurePar, measureRun, measureStreak } from './measures.ts';
import type { Measure } from './measures.ts';

const countVariants = countDifferent(({ won, rules, variant }) => won && !rules && variant);
const countDailies = countDifferent(({ daily, id }) => daily !== null && id);
const isUnaided = ({ helped, jokers, undo }: PastGame): boolean => !helped && jokers === 0 && !undo;

/** The tally that earns each badge, and how it is measured. */
const TERMS = {
  'first-win': [1, countWins()],
  'ten-wins': [10, countWins()],
  'hundred-wins': [100, countWins()],
  'no-net': [1, countWins(isUnaided)],
  'short-run': [10, measureRun],
  'middle-run': [15, measureRun],
  'long-run': [20, measureRun],
  'short-streak': [3, measureStreak],
  'long-streak': [10, measureStreak],
  'near-par': [80, measurePar],
  par: [100, measurePar],
  coach: [1, countChallenges(1, 'coach')],
  'first-daily': [1, countDailies],
  'daily-week': [7, measureDayStreak],
  'many-dailies': [50, countDailies],
  'some-games': [3, countVariants],
  'every-game': [VARIANTS.length, countVariants],
  'first-round': [1, countRounds(({ id }) => id)],
  'every-course': [COURSES.length, countRounds(({ course }) => course)],
  'first-challenge': [1, countChallenges(1)],
  'many-challenges': [25, countChallenges(25)],
} as const satisfies Record<string, readonly [number, Measure]>;

export type BadgeId = keyof typeof TERMS;

export interface Badge {
  readonly id: BadgeId;
  readonly target: number;
  /** The best tally so far, up to the target. */
  readonly progress: number;
  /** The game that earned it. */
  readonly earnedBy: PastGame | null;
}

function judgeBadge(id: BadgeId, games: readonly PastGame[]): Badge {
  const [target, measure] = TERMS[id];
  const tally = measure(games);
  let progress = 0;
  for (const game of games) {
    progress = Math.max(progress, tally(game));
    if (progress >= target) return { id, target, progress: target, earnedBy: game };
  }
  return { id, target, progress, earnedBy: null };
}

/** Every badge, earned or not, from games given oldest first. */
export function listBadges(games: readonly PastGame[]): Badge[] {
  return (Object.keys(TERMS) as BadgeId[]).map((id) => judgeBadge(id, games));
}
