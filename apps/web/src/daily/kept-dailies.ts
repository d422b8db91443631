import type { VariantId } from '@longrun/engine';
import { forgetKeptGame, loadKeptGames } from '../server/kept-game.ts';
import type { DailyGame } from './daily.ts';

/** Earliest first. */
function listKeptDailies(variant: VariantId): DailyGame[] {
  return loadKeptGames()
    .filter(({ route, state }) => route === 'games' && state.view.variant === variant)
    .map(({ state }) => state as DailyGame)
    .sort((a, b) => (a.daily?.date ?? '').localeCompare(b.daily?.date ?? ''));
}

/** The game of that date as this browser last saw it. With no date, the earliest still in play. */
export function findKeptDaily(variant: VariantId, date?: string): DailyGame | null {
  const isMeant = ({ daily, result }: DailyGame): boolean =>
    date === undefined
      ? !result && Date.now() < Date.parse(daily?.closesAt ?? '')
      : daily?.date === date;
  return listKeptDailies(variant).find(isMeant) ?? null;
}

/** Two players who were linked may each have begun the same daily, and only one game stands. */
export function forgetDisplacedGames(standing: DailyGame): void {
  for (const { id, daily } of listKeptDailies(standing.view.variant)) {
    if (daily?.date === standing.daily?.date && id !== standing.id) forgetKeptGame(id);
  }
}
