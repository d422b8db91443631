// Keeps this browser's finished games and the player's on the server in step. Games are known by
// their ids on both sides, so any step can be cut off and repeated.
import type { InferResponseType } from 'hono/client';
import { ref, type Ref } from 'vue';
import { listUnsentAttempts, syncAttempts } from '../puzzle/sync.ts';
import { readAnswer, api } from '../server/api.ts';
import { markGamesSent, mergeIntoHistory, readUnsentGames } from '../storage/history.ts';
import type { PastGame } from '../storage/past-game.ts';
import { readToken } from './identity.ts';
import { changeSyncState, readSyncState } from './sync-state.ts';

type ServerGame = InferResponseType<typeof api.players.me.games.$get, 200>['games'][number];

const AFTER_LINK_MS = [5000, 20_000, 60_000];
const BATCH_GAMES = 50;
/** Leaves room for the rest of a request within the server's 64 kB. */
const BATCH_CHARACTERS = 50_000;

/** Whether the last attempt failed, so that the two sides may differ. */
export const outOfStep: Ref<boolean> = ref(false);

function takeBatch(games: PastGame[]): PastGame[] {
  let size = 0;
  const fitting = games
    .slice(0, BATCH_GAMES)
    .filter(({ record }) => (size += JSON.stringify(record).length) <= BATCH_CHARACTERS);
  return games.splice(0, Math.max(fitting.length, 1));
}

function isCurrent(mark: string): boolean {
  return readToken() !== null && readSyncState().mark === mark;
}

/** A game that the server refuses stays on this device, and is not offered again. */
async function sendGames(mark: string): Promise<void> {
  const unsent = await readUnsentGames(mark);
  while (unsent.length > 0 && isCurrent(mark)) {
    const batch = takeBatch(unsent);
    const games = batch.flatMap(({ id, record, finishedAt, fresh, helped, shareOfPar, seconds }) =>
      record ? [{ id, record, finishedAt, fresh, helped, shareOfPar, seconds }] : [],
    );
    await readAnswer(api.players.me.games.$post({ json: { games } }));
    await markGamesSent(batch, mark);
  }
}

function toPastGame(game: ServerGame): PastGame {
  const { id, finishedAt, record, daily, variant, jokers, undo, won, score, longestRun } = game;
  const { fresh, helped, shareOfPar, seconds, rules } = game;
  return {
    ...{ id, finishedAt, record, daily, variant, jokers, undo, won, score, longestRun },
    ...{ fresh, helped, shareOfPar, seconds: seconds ?? undefined },
    ...(rules && { rules }),
  };
}

async function fetchGames(mark: string): Promise<void> {
  for (let more = true; more;) {
    const query = { after: readSyncState().cursor };
    const page = await readAnswer(api.players.me.games.$get({ query }));
    // The player may have been erased or changed while the answer was on its way.
    if (!isCurrent(mark)) return;
    await mergeIntoHistory(page.games.map(toPastGame), mark);
    changeSyncState({ cursor: page.cursor });
    more = page.more;
  }
}

async function syncOnce(): Promise<void> {
  if (readToken() === null) return;
  const { mark, backup } = readSyncState();
  // The other device may have used this one's code since.
  const agreed = backup || (await readAnswer(api.players.me.$get())).backup;
  if (!isCurrent(mark)) return;
  changeSyncState({ backup: agreed });
  if (agreed) await sendGames(mark);
  await fetchGames(mark);
  if (agreed) await syncAttempts(mark, () => isCurrent(mark));
}

let running: Promise<void> = Promise.resolve();
let queued = false;

/** Never fails: `outOfStep` says so, and the next call makes up for it. */
export function syncHistory(): Promise<void> {
  if (queued) return running;
  queued = true;
  running = running.then(async () => {
    queued = false;
    outOfStep.value = await syncOnce().then(
      () => false,
      () => true,
    );
  });
  return running;
}

/** Syncs if a casual game or a puzzle is waiting to go. Otherwise it costs no request. */
export async function syncNewGames(): Promise<void> {
  const { mark, backup } = readSyncState();
  const unsent = backup ? await readUnsentGames(mark).catch(() => []) : [];
  if (unsent.length > 0 || (backup && listUnsentAttempts(mark).length > 0)) await syncHistory();
}

/** The other device sends its games only once it has heard of the link, so this looks again. */
export function syncAfterLinking(): Promise<void> {
  for (const delay of AFTER_LINK_MS) setTimeout(() => void syncHistory(), delay);
  return syncHistory();
}

export async function startBackup(): Promise<void> {
  await readAnswer(api.players.me.games.$post({ json: { games: [] } }));
  await syncHistory();
}
