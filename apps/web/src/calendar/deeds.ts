// What the calendar shows, all of it worked out from the history.
import type { VariantId } from '@longrun/engine';
import { listMetChallenges } from '@longrun/match';
import { dailyChallengeNumbers } from '@longrun/solver';
import type { PastGame } from '../storage/past-game.ts';
import { listDays } from './month.ts';

export interface Deeds {
  readonly met: ReadonlySet<number>;
  /** The dailies finished, on their day or later, by date. */
  readonly dailies: ReadonlyMap<string, ReadonlySet<VariantId>>;
}

/** Each takes this many challenges met and dailies finished, of a month's days. */
export const MEDALS = [
  { medal: 'bronze', needs: 10 },
  { medal: 'silver', needs: 25 },
  { medal: 'gold', needs: 50 },
] as const;

export type Medal = (typeof MEDALS)[number]['medal'];

/** A past daily is played as a casual game, whose id then says which day's it is. */
export function nameLateDaily(date: string, id: string): string {
  return `daily.${date}.${id}`;
}

export function listDeeds(games: readonly PastGame[]): Deeds {
  const dailies = new Map<string, Set<VariantId>>();
  for (const { id, daily, variant } of games) {
    const date = daily ?? /^daily\.([\d-]{10})\./.exec(id)?.[1];
    if (date) dailies.set(date, (dailies.get(date) ?? new Set<VariantId>()).add(variant));
  }
  return { met: new Set(listMetChallenges(games).map(({ number }) => number)), dailies };
}

/** `challenges` is easy to hard. */
export function readDay(deeds: Deeds, date: string): { challenges: boolean[]; dailies: number } {
  const challenges = dailyChallengeNumbers(date).map((number) => deeds.met.has(number));
  return { challenges, dailies: deeds.dailies.get(date)?.size ?? 0 };
}

export function countDeeds(deeds: Deeds, month: string): number {
  return listDays(month)
    .map((date) => readDay(deeds, date))
    .reduce((sum, { challenges, dailies }) => sum + challenges.filter(Boolean).length + dailies, 0);
}

export function findMedal(count: number): Medal | undefined {
  return MEDALS.findLast(({ needs }) => count >= needs)?.medal;
}
