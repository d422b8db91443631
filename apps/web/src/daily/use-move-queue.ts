// A game that the server referees. Taps wait in order and are sent one at a time; the table shows
// the server's last word, plus as many waiting cards as the view alone can foresee.
import { isCard, preview, refusalOf, type GameEvent, type Move, type View } from '@longrun/engine';
import { onUnmounted, ref, shallowRef, type Ref } from 'vue';
import { messageOf } from '../format.ts';
import type { Refusal, TableState } from '../table/table-state.ts';
import { answerTo, api, Away, type DailyGame } from '../server/api.ts';
import { asPlayer } from '../player/player.ts';
import { loadUnsent, saveUnsent } from './unsent-moves.ts';

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8000;

export interface MoveQueue {
  readonly game: Readonly<Ref<DailyGame>>;
  readonly state: Readonly<Ref<TableState>>;
  readonly refusal: Readonly<Ref<Refusal | null>>;
  /** Whether requests are failing and being tried again. */
  readonly stalled: Readonly<Ref<boolean>>;
  readonly tap: (move: Move) => void;
}

function pause(ms: number): Promise<void> {
  return new Promise((resume) => {
    const done = (): void => {
      removeEventListener('online', done);
      resume();
    };
    addEventListener('online', done);
    setTimeout(done, ms);
  });
}

export function useMoveQueue(first: DailyGame): MoveQueue {
  const game = shallowRef(first);
  const state = shallowRef<TableState>({
    id: first.id,
    view: first.view,
    score: first.score,
    events: [],
  });
  const refusal = shallowRef<Refusal | null>(null);
  const stalled = ref(false);
  const param = { id: first.id };
  let waiting = loadUnsent(first);
  let allForeseen = true;
  let sending = false;
  let open = true;
  onUnmounted(() => (open = false));

  function publish(events: readonly GameEvent[] = []): void {
    let view: View = game.value.view;
    allForeseen = waiting.every((move) => {
      const next = isCard(move) ? preview(view, move) : null;
      view = next ?? view;
      return next !== null;
    });
    state.value = { id: first.id, view, score: game.value.score, events };
    if (open) saveUnsent(game.value, waiting);
  }

  /** The server answers an exact repeat as it did the first time, so trying again is safe. */
  async function persist<Answer>(request: () => Promise<Answer>): Promise<Answer> {
    for (let wait = FIRST_RETRY_MS; ; wait = Math.min(wait * 2, LONGEST_RETRY_MS)) {
      try {
        const answer = await request();
        stalled.value = false;
        return answer;
      } catch (error) {
        stalled.value = error instanceof Away;
        if (stalled.value) await pause(wait);
        if (!stalled.value || !open) throw error;
      }
    }
  }

  async function send(move: Move): Promise<void> {
    const json = { version: game.value.version, moves: [move] };
    try {
      const moved = await persist(() =>
        answerTo(api.games[':id'].moves.$post({ param, json }, asPlayer())),
      );
      game.value = moved;
      waiting.shift();
      publish(moved.events);
    } catch (error) {
      if (!open) return;
      // The game moved on elsewhere, or has closed, so the waiting taps were for another table.
      game.value = await persist(() =>
        answerTo(api.games[':id'].$get({ param }, asPlayer())),
      ).catch(() => game.value);
      waiting = [];
      publish();
      const stale = game.value.version !== json.version && !game.value.result;
      refusal.value = {
        move,
        reason: stale ? 'This game moved on in another window.' : messageOf(error),
      };
    }
  }

  async function sendAll(): Promise<void> {
    if (sending) return;
    sending = true;
    for (let move = waiting[0]; move && open; move = waiting[0]) {
      const reason = refusalOf(game.value.view, move)?.message;
      if (reason === undefined) {
        await send(move);
      } else {
        waiting.shift();
        publish(state.value.events);
        refusal.value = { move, reason };
      }
    }
    sending = false;
  }

  function tap(move: Move): void {
    // Behind a draw nothing can be judged yet, and only the server knows what an undo would find.
    const judged = allForeseen && (move !== 'undo' || waiting.length === 0);
    const reason = judged ? refusalOf(state.value.view, move)?.message : undefined;
    if (reason !== undefined) {
      refusal.value = { move, reason };
      return;
    }
    waiting.push(move);
    publish();
    void sendAll();
  }

  publish();
  void sendAll();
  return { game, state, refusal, stalled, tap };
}
