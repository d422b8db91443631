// The token that is this browser's player on the server, and what goes when the token does.
import { say } from '@longrun/words/player';
import * as v from 'valibot';
import { shallowRef, type ShallowRef } from 'vue';
import { forgetTries } from '../challenge/tries.ts';
import { forgetPuzzles } from '../puzzle/progress.ts';
import { warn } from '../shell/warnings.ts';
import { forgetKeptGame, loadKeptGames } from '../server/kept-game.ts';
import { readHistory, removeFromHistory } from '../storage/history.ts';
import { onStoredElsewhere, readStored, removeStored, writeStored } from '../storage/local.ts';
import { forgetSyncState, readSyncState } from './sync-state.ts';

const KEY = 'player';
const PlayerSchema = v.object({ token: v.pipe(v.string(), v.regex(/^[\x21-\x7e]+$/)) });

function readStoredToken(): string | null {
  return readStored(KEY, (data) => v.parse(PlayerSchema, data).token);
}

/** For screens to follow. It also serves where storage is blocked. */
export const token: ShallowRef<string | null> = shallowRef(readStoredToken());

onStoredElsewhere((key) => {
  if (key === KEY) token.value = readStoredToken();
});

export function readToken(): string | null {
  return readStoredToken() ?? token.value;
}

export function saveToken(given: string): void {
  // The new token's player may have other games, so the two histories are compared afresh.
  forgetSyncState();
  writeStored(KEY, { token: given });
  token.value = given;
}

/** Casual games and puzzles that were never backed up are no part of the player, and stay. */
async function eraseHistory(): Promise<void> {
  const { backup } = readSyncState();
  if (backup) forgetPuzzles();
  if (backup) forgetTries();
  const games = await readHistory();
  const erased = games.filter(({ daily, record }) => backup || daily !== null || record === null);
  await removeFromHistory(erased.map(({ id }) => id));
}

/** An erased player takes their history along. A removed device keeps what it has. */
export async function leavePlayer(cause: 'erased' | 'removed'): Promise<void> {
  // The token goes last, so that a page closed half way hears the news again and finishes the work.
  if (cause === 'erased') await eraseHistory().catch(() => warn(() => say('erase-history-failed')));
  for (const { state } of loadKeptGames()) forgetKeptGame(state.id);
  forgetSyncState();
  removeStored(KEY);
  token.value = null;
  warn(() => say(cause === 'erased' ? 'player-erased' : 'device-removed'));
}
