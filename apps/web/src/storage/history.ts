// A finished game is added once under its id. Its result never changes after that.
import { fromRecord, type Game } from '@longrun/engine';
import * as v from 'valibot';
import { warn } from '../shell/warnings.ts';
import {
  announceHistoryChange,
  withHistory,
  writeHistory,
  type HistoryRow,
} from './history-database.ts';
import { DAMAGED } from './local.ts';
import { boardKey, PastGameSchema, type PastGame } from './past-game.ts';

export { onHistoryChanged } from './history-database.ts';

function dealCards({ record }: PastGame): Game | null {
  return record && fromRecord({ ...record, moves: [] });
}

function makeRow(game: PastGame, sentTo?: string): HistoryRow {
  const opening = dealCards(game);
  return { ...game, deal: opening ? boardKey(opening) : undefined, sentTo };
}

/** The row to store for a game that arrives, or `known` itself if the game brings no news. */
function mergeRow(known: HistoryRow | undefined, game: PastGame, sentTo?: string): HistoryRow {
  if (!known || (known.unverified && !game.unverified)) return makeRow(game, sentTo);
  if (game.unverified) return known;
  // Only the server, which sees every device, may say that a game no longer counts.
  const { fresh, daily } = sentTo === undefined ? known : game;
  const shareOfPar = known.shareOfPar ?? game.shareOfPar;
  const record = known.record ?? game.record;
  const news = { fresh, daily, shareOfPar, record };
  const isNews = Object.entries(news).some(
    ([key, value]) => known[key as keyof PastGame] !== value,
  );
  if (!isNews) return known;
  return makeRow({ ...known, ...news }, shareOfPar === game.shareOfPar ? sentTo : undefined);
}

/**
 * Adds the games that are not there yet, all of them or none, and counts them. Games that come
 * from the server name their player in `sentTo`, so that they are not sent back.
 */
export async function mergeIntoHistory(
  games: readonly PastGame[],
  sentTo?: string,
): Promise<number> {
  const changes = await writeHistory(async (store) => {
    const known = await Promise.all(games.map(({ id }) => store.get(id)));
    const changed = games
      .map((game, index) => ({ before: known[index], after: mergeRow(known[index], game, sentTo) }))
      .filter(({ before, after }) => before !== after);
    await Promise.all(changed.map(({ after }) => store.put(after)));
    return changed;
  });
  if (changes.length > 0) announceHistoryChange();
  return changes.filter(({ before }) => !before).length;
}

export async function addToHistory(game: PastGame): Promise<void> {
  await mergeIntoHistory([game]);
}

export async function removeFromHistory(ids: readonly string[]): Promise<void> {
  await writeHistory((store) => Promise.all(ids.map((id) => store.delete(id))));
  if (ids.length > 0) announceHistoryChange();
}

/** Oldest first. A damaged row is passed over and left where it is. */
async function readRows(): Promise<HistoryRow[]> {
  const rows = await withHistory((db) => db.getAll('games'));
  const sound = rows.filter((row) => v.is(PastGameSchema, row));
  if (sound.length < rows.length) warn(DAMAGED);
  return sound.sort((a, b) => a.finishedAt - b.finishedAt || (a.id < b.id ? -1 : 1));
}

/** Oldest first. Where the same cards were played fresh in two browsers, the first game counts. */
export async function readHistory(): Promise<PastGame[]> {
  const counted = new Set<string>();
  return (await readRows()).map((row) => {
    const game = v.parse(PastGameSchema, row);
    if (!row.fresh || row.deal === undefined) return game;
    const cards = row.variant + row.deal;
    if (counted.has(cards)) return { ...game, fresh: false };
    counted.add(cards);
    return game;
  });
}

/** The casual games that the server does not have as they stand, oldest first. */
export async function readUnsentGames(playerId: string): Promise<PastGame[]> {
  return (await readRows())
    .filter(({ daily, record, sentTo }) => daily === null && record !== null && sentTo !== playerId)
    .map((row) => v.parse(PastGameSchema, row));
}

/** A game that has got its share of par since it was read stays unsent. */
export async function markGamesSent(games: readonly PastGame[], playerId: string): Promise<void> {
  await writeHistory((store) =>
    Promise.all(
      games.map(async ({ id, shareOfPar }) => {
        const row = await store.get(id);
        if (row?.shareOfPar === shareOfPar) await store.put({ ...row, sentTo: playerId });
      }),
    ),
  );
}
