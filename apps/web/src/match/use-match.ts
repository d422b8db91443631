// One match, kept up to date. The socket tells what anyone may see. What only this player may see,
// their seat and their game, is read again whenever a change could have touched it.
import type { MatchView } from '@longrun/match';
import { computed, onUnmounted, onWatcherCleanup, ref, shallowRef, watch, type Ref } from 'vue';
import { isRefused } from '../server/failure.ts';
import { useAskingAgain } from '../server/use-asking-again.ts';
import { useReading, type Reading } from '../server/use-reading.ts';
import { watchMatch } from './live-socket.ts';
import { findOwnSeat, readMatch } from './matches.ts';
import { forgetMatch, rememberMatch } from './recent-matches.ts';

/** A connection that comes back sooner than this is not worth a word. */
const GRACE_MS = 1500;
const TICK_MS = 250;
/** How often the match is asked for while the socket is not keeping up. */
const POLL_MS = 2000;

export interface LiveMatch extends Omit<Reading<MatchView>, 'answer'> {
  readonly match: Readonly<Ref<MatchView | null>>;
  /** The server's time, to the second, whatever this device's clock says. */
  readonly now: Readonly<Ref<number>>;
  readonly disconnected: Readonly<Ref<boolean>>;
  /** Takes the answer to one of this player's own requests. */
  readonly take: (answer: MatchView) => void;
}

function writeSeatingKey({ status, seats }: MatchView): string {
  return JSON.stringify([status, seats.map(({ seat, host, present }) => [seat, host, present])]);
}

/** Whether a countdown or a deadline has passed, and the change has not been heard of. */
function isOverdue({ status, startsAt, deadline }: MatchView, now: number): boolean {
  const due = { waiting: startsAt, playing: deadline, over: null }[status];
  return !!due && now >= Date.parse(due);
}

export function useMatch(typed: string): LiveMatch {
  const { answer, ...reading } = useReading(
    () => typed,
    () => readMatch(typed),
  );
  const own = shallowRef<MatchView | null>(null);
  const pushed = shallowRef<MatchView | null>(null);
  const [lost, disconnected, now] = [ref(false), ref(false), ref(0)];
  let clockOffset = 0;

  const match = computed(() => {
    const [known, later] = [own.value, pushed.value];
    if (!known || !later || later.revision <= known.revision) return known;
    // Until the seats have been read again, it is not known which is this player's.
    if (writeSeatingKey(later) !== writeSeatingKey(known)) return known;
    const { you, mayEnd, joinRefusal, round } = known;
    return { ...known, ...later, you, mayEnd, joinRefusal, ...(round && { round }) };
  });

  const behind = computed(() => {
    if (!match.value) return false;
    const unread = (pushed.value?.revision ?? 0) > match.value.revision;
    return lost.value || unread || isOverdue(match.value, now.value);
  });

  function tick(): void {
    now.value = Math.floor((Date.now() + clockOffset) / 1000) * 1000;
  }

  function take(read: MatchView): void {
    if (read.revision < (own.value?.revision ?? 0)) return;
    own.value = read;
    clockOffset = Date.parse(read.now) - Date.now();
    tick();
    if (findOwnSeat(read) && !read.round?.solo) rememberMatch(read);
  }

  function takePushed(watched: MatchView, fresh: boolean): void {
    lost.value = false;
    pushed.value = watched;
    const known = own.value;
    const missed = known && watched.revision > known.revision;
    if (missed && (fresh || writeSeatingKey(watched) !== writeSeatingKey(known)))
      void reading.reload();
  }

  watch(answer, (read) => read && take(read));
  watch(reading.request.failure, (failure) => {
    if (!isRefused(failure, 'unknown-match')) return;
    forgetMatch(own.value?.id ?? typed);
    own.value = null;
  });
  watch(
    // A weekly round is its player's alone, and has no socket.
    () => (own.value?.weekly ? undefined : own.value?.id),
    (id) => {
      if (id === undefined) return;
      const onLost = (): void => void (lost.value = true);
      onWatcherCleanup(
        watchMatch(id, { onMatch: takePushed, onLost, onErased: () => void reading.reload() }),
      );
    },
  );
  watch(behind, () => {
    disconnected.value = false;
    if (!behind.value) return;
    const timer = setTimeout(() => (disconnected.value = true), GRACE_MS);
    const poll = setInterval(() => {
      if (!document.hidden && !reading.request.pending.value) void reading.reload();
    }, POLL_MS);
    onWatcherCleanup(() => {
      clearTimeout(timer);
      clearInterval(poll);
    });
  });
  useAskingAgain(
    () => own.value?.status === 'over' && own.value.round?.marks.includes(null) === true,
    reading.reload,
  );
  const clock = setInterval(tick, TICK_MS);
  onUnmounted(() => clearInterval(clock));
  return { ...reading, match, now, disconnected, take };
}
