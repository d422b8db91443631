// What the page asks the server about dailies.
import type { VariantId } from '@longrun/engine';
import type { Period } from '@longrun/match';
import type { InferResponseType } from 'hono/client';
import { actAsPlayer, findPlayer, retryWithoutToken } from '../player/player.ts';
import { readAnswer, api } from '../server/api.ts';
import { forgetDisplacedGames } from './kept-dailies.ts';

const routes = api.daily[':variant'];

export type Daily = InferResponseType<typeof routes.$get, 200>;
export type DailyGame = InferResponseType<(typeof api.games)[':id']['$get'], 200>;
export type Leaderboard = InferResponseType<typeof routes.leaderboard.$get, 200>;
type Totals = InferResponseType<typeof routes.totals.$get, 200>;

const PAGE = 10;

/** A daily as this player stands in it; today's unless a date is given. It starts nothing. */
export async function fetchDaily(variant: VariantId, date?: string): Promise<Daily> {
  await findPlayer();
  const daily = await retryWithoutToken(() =>
    readAnswer(routes.$get({ param: { variant }, query: { date } })),
  );
  if (daily.you?.game) forgetDisplacedGames(daily.you.game);
  return daily;
}

export function fetchLeaderboard({ variant, date }: Daily, after?: string): Promise<Leaderboard> {
  const query = { date, limit: PAGE, after };
  return retryWithoutToken(() =>
    readAnswer(routes.leaderboard.$get({ param: { variant }, query })),
  );
}

export function fetchTotals(
  variant: VariantId,
  period: Period,
  date: string,
  after?: string,
): Promise<Totals> {
  const query = { period, date, limit: PAGE, after };
  return retryWithoutToken(() => readAnswer(routes.totals.$get({ param: { variant }, query })));
}

export function fetchDailyGame(id: string): Promise<DailyGame> {
  return readAnswer(api.games[':id'].$get({ param: { id: encodeURIComponent(id) } }));
}

/** Spends the player's one attempt at today's daily, or gives the game if it has begun. */
export function startAttempt(variant: VariantId): Promise<DailyGame> {
  return actAsPlayer(() => readAnswer(routes.games.$post({ param: { variant } })));
}
