// “Draw for me when nothing fits”. Only a move that the player has just made on this table sets it
// going, so it never begins a game, follows an undo or doubles another tab's draws.
import type { Card, Move } from '@longrun/engine';
import { mustDraw } from '@longrun/match';
import { formatList, joinSentences, nameCard } from '@longrun/words';
import { say } from '@longrun/words/feel';
import { ref } from 'vue';
import { settings } from '../settings/settings.ts';
import { announce } from '../table/announcement.ts';
import { listMoveEvents, type TableState } from '../table/table-state.ts';

/** Long enough for a card to land and be read. */
const PACE_MS = 1000;
/** A tap on the stock this soon after a card has come was meant to draw that card. */
const LATE_TAP_MS = 900;

export interface DrawingTable {
  /** Whether the server has yet to answer a move. */
  readonly isWaiting: () => boolean;
  readonly draw: () => void;
  readonly answer: (text: string) => void;
}

export interface AutoDraw {
  /** Stands in the place of the prompt while a draw is due. */
  readonly readPrompt: () => string;
  /** Hears the player's move. False if it must be dropped. */
  readonly allow: (move: Move) => boolean;
  /** Hears each new state. After a draw of its own it gives what to announce, perhaps nothing. */
  readonly follow: (state: TableState) => string | null;
  readonly stop: () => void;
}

export function createAutoDraw({ isWaiting, draw, answer }: DrawingTable): AutoDraw {
  const due = ref(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Who asked for the move that the table will show next. */
  let mover: 'player' | 'self' | null = null;
  let going = false;
  let gameId = '';
  let drawn: Card[] = [];
  let drawnAt = -Infinity;

  function stop(): void {
    clearTimeout(timer);
    going = due.value = false;
    mover = null;
  }

  /** After a pause, the player has a whole beat to see the table again. */
  function drawSoon(wasPaused: boolean): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const paused = isWaiting() || document.hidden || !!document.querySelector('dialog[open]');
      if (!settings.autoDraw) stop();
      else if (paused || wasPaused) drawSoon(paused);
      else drawNow();
    }, PACE_MS);
  }

  function drawNow(): void {
    mover = 'self';
    due.value = false;
    draw();
  }

  function allow(move: Move): boolean {
    if (move === 'draw' && performance.now() - drawnAt < LATE_TAP_MS) {
      answer(say('drawn-already'));
      return false;
    }
    // With a draw on its way to the server, the table refuses this move.
    if (mover === 'self' && move !== 'undo') return true;
    if (move === 'undo' || move === 'resign') stop();
    else mover = 'player';
    // The player's own draw may be on its way, or a refusal may want reading.
    if (due.value) drawSoon(false);
    return true;
  }

  function follow(state: TableState): string | null {
    const move = listMoveEvents(state.events).at(-1);
    const own = mover === 'self' && move?.type === 'drew' ? move.card : null;
    if (move) {
      going = mover !== null && move.type !== 'undone';
      mover = null;
      drawn = own ? [...drawn, own] : [];
      drawnAt = own ? performance.now() : -Infinity;
    } else if (state.id !== gameId) {
      stop();
    }
    gameId = state.id;
    clearTimeout(timer);
    due.value = settings.autoDraw && going && mustDraw(state.view);
    if (due.value) drawSoon(false);
    if (!own) return null;
    if (due.value) return '';
    const cards = formatList(drawn.map(nameCard));
    return joinSentences([
      say('said-drawn', { cards }),
      announce({ ...state, events: [] }, !settings.calm),
    ]);
  }

  return { readPrompt: () => (due.value ? say('drawing') : ''), allow, follow, stop };
}
