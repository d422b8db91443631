// What the page does for its player without being asked. A server that does not answer is not
// mentioned.
import { watch } from 'vue';
import { adoptOldMoves } from '../daily/old-moves.ts';
import { attempts } from '../puzzle/attempts.ts';
import { forgetIdleGames, onGameFinished } from '../server/kept-game.ts';
import { sendAllMoves } from '../server/move-sender.ts';
import { dialog, type DialogName } from '../shell/navigation.ts';
import { onHistoryChanged } from '../storage/history.ts';
import { token } from './identity.ts';
import { findPlayer, renewCookie } from './player.ts';
import { readSyncState } from './sync-state.ts';
import { outOfStep, syncHistory, syncNewGames } from './sync.ts';

const SYNC_EVERY_MS = 5 * 60_000;
const SHOW_HISTORY: (DialogName | null)[] = ['statistics', 'puzzles', 'challenges', 'calendar'];

let greeted = false;

async function greetServer(): Promise<void> {
  if (!(await findPlayer())) return;
  await Promise.all([renewCookie(), adoptOldMoves()]);
  greeted = true;
}

async function catchUp(): Promise<void> {
  // If the server cannot be reached, the next chance to catch up tries again.
  await Promise.all([sendAllMoves(), greeted || greetServer().catch(() => undefined)]);
  await syncHistory();
}

function catchUpIfSeen(): void {
  if (!document.hidden) void catchUp();
}

export function keepInStep(): Promise<void> {
  forgetIdleGames();
  addEventListener('online', () => void catchUp());
  document.addEventListener('visibilitychange', catchUpIfSeen);
  setInterval(() => {
    if (readSyncState().backup || outOfStep.value) catchUpIfSeen();
  }, SYNC_EVERY_MS);
  onHistoryChanged(() => void syncNewGames());
  watch(
    () => attempts.value.length,
    () => void syncNewGames(),
  );
  onGameFinished(() => void syncHistory());
  watch(token, () => void syncHistory());
  watch(dialog, (name) => SHOW_HISTORY.includes(name) && void syncHistory());
  return catchUp();
}
