// The table for a game that the server referees. Every tap is answered at once: it is shown, or
// refused, or held off because the outcome of the move before it is not in sight yet.
import { isCard, refusalOf, type GameEvent, type Move } from '@longrun/engine';
import { explainRefusal } from '@longrun/words';
import { say } from '@longrun/words/server';
import { computed, onUnmounted, onWatcherCleanup, ref, shallowRef, watch, type Ref } from 'vue';
import { findRedo } from '../table/redo.ts';
import type { Refusal, TableState } from '../table/table-state.ts';
import { serverBusy } from './api.ts';
import { foresee, type Foreseen } from './foresee.ts';
import {
  followKeptGame,
  keepGame,
  keepState,
  loadKeptGame,
  type KeptGame,
  type ServerState,
} from './kept-game.ts';
import { isStalled, onMoveRefused, refreshGame, sendMoves } from './move-sender.ts';

/** An answer that comes sooner than this needs no sign of waiting. */
const PROMPT_MS = 200;

export interface ServerGame<State> {
  /** The server's last word. */
  readonly confirmed: Readonly<Ref<State>>;
  /** That, and the unconfirmed moves as far as they can be foreseen. */
  readonly table: Readonly<Ref<TableState>>;
  readonly refusal: Readonly<Ref<Refusal | null>>;
  /** Whether the server's answer is overdue. */
  readonly waiting: Readonly<Ref<boolean>>;
  /** What to say of the connection; empty while all is well. */
  readonly notice: Readonly<Ref<string>>;
  /** Whether the game is no longer this device's: erased, or its player's token removed. */
  readonly gone: Readonly<Ref<boolean>>;
  readonly tap: (move: Move) => void;
}

type Shown = TableState & { readonly version: number; readonly confirmed: number };

/** What is new since the table was last drawn. A foreseen card's events are not told twice. */
function listNews({ state }: KeptGame, ahead: Foreseen, before?: Shown): readonly GameEvent[] {
  if (!before) return [];
  const answered = state.version > before.confirmed ? (state.events ?? []) : [];
  if (state.version > before.version) return answered;
  if (ahead.version > before.version) return ahead.events;
  return answered.filter(({ type }) => type === 'turned' || type === 'won');
}

export function useServerGame<State extends ServerState>(
  route: KeptGame['route'],
  first: State,
): ServerGame<State> {
  const { id } = first;
  keepState(route, first);
  // A game that has gone stays on the table until the screen leaves it.
  const kept = computed<KeptGame>((before) => followKeptGame(id) ?? (before as KeptGame));
  const ahead = computed(() => foresee(kept.value));
  const table = computed<Shown>((before) => {
    const { view, score, version } = ahead.value;
    const events = listNews(kept.value, ahead.value, before);
    const confirmed = kept.value.state.version;
    // Drawing the same table again would wipe a remark that the player is still reading.
    if (before?.version === version && before.confirmed === confirmed) return before;
    const redo = findRedo([...kept.value.made, ...kept.value.moves.slice(0, version - confirmed)]);
    return { id, view, score, events, redo, version, confirmed };
  });
  const refusal = shallowRef<Refusal | null>(null);
  const waiting = ref(false);

  watch(
    () => (kept.value.moves.length > 0 ? kept.value.state.version : null),
    (awaited) => {
      waiting.value = false;
      if (awaited === null) return;
      const timer = setTimeout(() => (waiting.value = true), PROMPT_MS);
      onWatcherCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );

  const notice = computed(() => {
    if (kept.value.moves.length > 0 && isStalled(id)) return say('server-stalled');
    if (!waiting.value) return '';
    return say(serverBusy.value ? 'server-retrying' : 'server-waiting');
  });

  function findObjection(move: Move): string | null {
    const { unseen, view } = ahead.value;
    // A quick run goes on while a card is still turning up, as it does at a table of one's own.
    const goesOn = unseen === 'turned' && isCard(move) && !waiting.value;
    if (unseen !== null && !goesOn) return say('server-tap-held');
    const error = refusalOf(view, move);
    return error && explainRefusal(error);
  }

  function tap(move: Move): void {
    const seen = kept.value;
    const present = loadKeptGame(id);
    if (!present) return;
    const reason = present === seen ? findObjection(move) : say('server-moved-on');
    if (reason !== null) {
      refusal.value = { move, reason };
      return;
    }
    keepGame({ ...present, moves: [...present.moves, move] });
    void sendMoves(id);
  }

  function catchUp(): void {
    if (!document.hidden) void refreshGame(id);
  }

  const stopListening = onMoveRefused(id, (move, reason) => (refusal.value = { move, reason }));
  document.addEventListener('visibilitychange', catchUp);
  onUnmounted(() => {
    stopListening();
    document.removeEventListener('visibilitychange', catchUp);
  });
  void refreshGame(id);

  return {
    confirmed: computed(() => kept.value.state as State),
    table,
    refusal,
    waiting,
    notice,
    gone: computed(() => followKeptGame(id) === null),
    tap,
  };
}
