// Sends kept moves one at a time, whether or not their game is on the screen. The server answers an
// exact repeat as it did the first time, so a lost answer or a second tab makes no move twice.
import type { Move } from '@longrun/engine';
import { say } from '@longrun/words/server';
import { shallowReactive } from 'vue';
import { warn } from '../shell/warnings.ts';
import { findRedo } from '../table/redo.ts';
import { requestPath } from './api.ts';
import { RefusedError, UnreachableError } from './failure.ts';
import {
  forgetKeptGame,
  keepGame,
  keepState,
  loadKeptGame,
  loadKeptGames,
  onGameKeptElsewhere,
  type KeptGame,
  type ServerState,
} from './kept-game.ts';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 8000;
const ILLEGAL_MOVE = 422;

const stalled = shallowReactive(new Set<string>());
const sending = new Set<string>();
const refusalListeners = new Map<string, (move: Move, reason: string) => void>();
let retryMs = FIRST_RETRY_MS;
let retryTimer: ReturnType<typeof setTimeout> | undefined;

function locateGame({ route, state }: KeptGame): string {
  return `/v1/${route}/${encodeURIComponent(state.id)}`;
}

/** The game as it is kept now, unless another tab has taken it past the move that was sent. */
function reloadUnlessPassed({ state }: KeptGame): KeptGame | null {
  const kept = loadKeptGame(state.id);
  return kept?.state.version === state.version ? kept : null;
}

/** Null, and the game is forgotten, if the server no longer shows it to this device. */
async function fetchState(kept: KeptGame): Promise<ServerState | null> {
  try {
    const state = (await requestPath(locateGame(kept))) as Partial<ServerState>;
    // Without a seat, a race is shown as to a watcher.
    if (state.view) return state as ServerState;
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
  }
  forgetKeptGame(kept.state.id);
  return null;
}

async function takeRefusal(sent: KeptGame, move: Move, refusal: RefusedError): Promise<void> {
  const state = await fetchState(sent);
  const kept = reloadUnlessPassed(sent);
  if (!state || !kept) return;
  // Once the game has moved on or closed, the moves behind this one were for another table.
  const sameTable = refusal.problem.status === ILLEGAL_MOVE && state.version === sent.state.version;
  keepGame({ ...kept, state, moves: sameTable ? kept.moves.slice(1) : [], made: [] });
  const listener = refusalListeners.get(state.id);
  if (listener) listener(move, refusal.message);
  else warn(() => say('server-moves-refused', { reason: refusal.message }));
}

/** An undo may take back a move from another device, which only its answer names. */
function addMade(made: readonly Move[], move: Move, { events: [first] = [] }: ServerState): Move[] {
  const after = [...made, move];
  return first?.type === 'undone' && findRedo(after) !== first.move
    ? [first.move, ...after]
    : after;
}

async function sendMove(sent: KeptGame, move: Move): Promise<void> {
  try {
    const json = { version: sent.state.version, moves: [move] };
    const state = (await requestPath(`${locateGame(sent)}/moves`, json)) as ServerState;
    const kept = reloadUnlessPassed(sent);
    if (!kept) return;
    keepGame({ ...kept, state, moves: kept.moves.slice(1), made: addMade(kept.made, move, state) });
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    await takeRefusal(sent, move, error);
  }
}

function retryLater(): void {
  clearTimeout(retryTimer);
  retryTimer = setTimeout(() => void sendAllMoves(), retryMs);
}

export async function sendMoves(id: string): Promise<void> {
  if (sending.has(id)) return;
  sending.add(id);
  try {
    for (let kept = loadKeptGame(id); kept?.moves[0]; kept = loadKeptGame(id)) {
      await sendMove(kept, kept.moves[0]);
      stalled.delete(id);
      retryMs = FIRST_RETRY_MS;
    }
    stalled.delete(id);
  } catch (error) {
    if (!(error instanceof UnreachableError)) throw error;
    stalled.add(id);
    retryLater();
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  } finally {
    sending.delete(id);
  }
}

export async function sendAllMoves(): Promise<void> {
  await Promise.all(loadKeptGames().map(({ state }) => sendMoves(state.id)));
}

/** Takes in what was played on another device. Without the server, the kept game stands. */
export async function refreshGame(id: string): Promise<void> {
  const kept = loadKeptGame(id);
  if (!kept || kept.moves.length > 0) return sendMoves(id);
  const state = await fetchState(kept).catch(() => null);
  if (state && loadKeptGame(id)) keepState(kept.route, state);
}

/** Whether a game's last move failed to get through, and is being tried again. */
export function isStalled(id: string): boolean {
  return stalled.has(id);
}

/** Hears of a game's refused moves, in place of a general warning. Returns the way to stop. */
export function onMoveRefused(
  id: string,
  listener: (move: Move, reason: string) => void,
): () => void {
  refusalListeners.set(id, listener);
  return () => {
    if (refusalListeners.get(id) === listener) refusalListeners.delete(id);
  };
}

addEventListener('online', () => void sendAllMoves());
// The tab that made a move sends it, but may be closed before it can.
onGameKeptElsewhere(retryLater);
