// A finished game is added once under its id. Its result never changes after that.
import { fromRecord, type Game, type VariantId } from '@longrun/engine';
import { cardsKey, listRevealingKeys } from '@longrun/match';
import { say } from '@longrun/words/casual';
import * as v from 'valibot';
import { warn } from '../shell/warnings.ts';
import {
  announceHistoryChange,
  withHistory,
  writeHistory,
  type HistoryRow,
} from './history-database.ts';
import { PastGameSchema, type PastGame } from './past-game.ts';
import { chooseVersion } from './versions.ts';

export { onHistoryChanged } from './history-database.ts';

let persistence: Promise<boolean> | undefined;

function makeRow(game: PastGame, sentTo?: string): HistoryRow {
  const deal = game.record ? cardsKey(fromRecord({ ...game.record, moves: [] })) : undefined;
  return { ...game, deal, sentTo };
}

/** The row to store for a game that arrives, or `known` itself if the game brings no news. */
function mergeRow(known: HistoryRow | undefined, game: PastGame, sentTo?: string): HistoryRow {
  if (!known || (known.unverified && !game.unverified)) return makeRow(game, sentTo);
  if (game.unverified) return known;
  // Only the server, which sees every device, may say that a game no longer counts.
  const { fresh, daily, finishedAt } = sentTo === undefined ? known : game;
  const shareOfPar = known.shareOfPar ?? game.shareOfPar;
  const record = known.record ?? game.record;
  const seconds = known.seconds ?? game.seconds;
  const overPar = known.overPar ?? game.overPar;
  const news = { overPar, fresh, daily, finishedAt, shareOfPar, record, seconds };
  const isNews = Object.entries(news).some(
    ([key, value]) => known[key as keyof PastGame] !== value,
  );
  if (!isNews) return known;
  return makeRow({ ...known, ...news }, shareOfPar === game.shareOfPar ? sentTo : undefined);
}

/**
 * Adds the games that are not there yet, all of them or none, and counts them. Games that come
 * from the server have the sync state's mark in `sentTo`, so that they are not sent back.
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
  }, chooseVersion(games));
  if (changes.length > 0) announceHistoryChange();
  return changes.filter(({ before }) => !before).length;
}

export async function addToHistory(game: PastGame): Promise<void> {
  const added = await mergeIntoHistory([game]);
  // The player now has something to lose. Some browsers ask first. Plain HTTP and WebKitGTK lack it.
  if (added > 0 && 'storage' in navigator) persistence ??= navigator.storage.persist();
}

/** The variant of another finished game on the same cards. */
export async function findPastSighting(game: Game, ownId: string): Promise<VariantId | undefined> {
  const rows = await withHistory((db) =>
    Promise.all(listRevealingKeys(game).map((key) => db.getAllFromIndex('games', 'deal', key))),
  );
  return rows.flat().find(({ id }) => id !== ownId)?.variant;
}

export async function removeFromHistory(ids: readonly string[]): Promise<void> {
  await writeHistory((store) => Promise.all(ids.map((id) => store.delete(id))));
  if (ids.length > 0) announceHistoryChange();
}

/** Oldest first. A damaged row is passed over and left where it is. */
async function readRows(): Promise<HistoryRow[]> {
  const rows = await withHistory((db) => db.getAll('games'));
  const sound = rows.filter((row) => v.is(PastGameSchema, row));
  if (sound.length < rows.length) warn(() => say('damaged-data'));
  return sound.sort((a, b) => a.finishedAt - b.finishedAt || (a.id < b.id ? -1 : 1));
}

/** What two games cannot both count for: the same cards, or the same daily. */
function listClaims({ deal, daily, variant }: HistoryRow): string[] {
  return [deal, daily && `${variant} ${daily}`].filter((claim) => typeof claim === 'string');
}

/** Oldest first. Where the same deal was played fresh in two browsers, the first game counts. */
export async function readHistory(): Promise<PastGame[]> {
  const rows = await readRows();
  const claimed = new Set<string>();
  const repeats = new Set<HistoryRow>();
  // A file's word for a result never displaces a known one.
  const byRight = [...rows].sort((a, b) => Number(a.unverified ?? 0) - Number(b.unverified ?? 0));
  for (const row of byRight.filter(({ fresh }) => fresh)) {
    const claims = listClaims(row);
    if (claims.some((claim) => claimed.has(claim))) repeats.add(row);
    for (const claim of claims) claimed.add(claim);
  }
  return rows.map((row) => ({
    ...v.parse(PastGameSchema, row),
    fresh: row.fresh && !repeats.has(row),
  }));
}

/** The casual games that the server does not have as they stand, oldest first. */
export async function readUnsentGames(mark: string): Promise<PastGame[]> {
  return (await readRows())
    .filter(({ daily, record, sentTo }) => daily === null && record !== null && sentTo !== mark)
    .map((row) => v.parse(PastGameSchema, row));
}

/** A game that has got its share of par since it was read stays unsent. */
export async function markGamesSent(games: readonly PastGame[], mark: string): Promise<void> {
  await writeHistory((store) =>
    Promise.all(
      games.map(async ({ id, shareOfPar }) => {
        const row = await store.get(id);
        if (row?.shareOfPar === shareOfPar) await store.put({ ...row, sentTo: mark });
      }),
    ),
  );
}
