import type { MatchView } from '@longrun/match';
import ReconnectingWebSocket from 'partysocket/ws';
import { readPushedMatch } from './pushed-match.ts';

const PING_EVERY_MS = 10_000;
const MATCH_ERASED = 4404;

export interface SocketListener {
  /** Called with what a watcher may see. The first call after each connection is `fresh`. */
  readonly onMatch: (match: MatchView, fresh: boolean) => void;
  readonly onLost: () => void;
  readonly onErased: () => void;
}

/** Follows a match until the returned function is called, whatever happens to the connection. */
export function watchMatch(id: string, listener: SocketListener): () => void {
  const address = `${location.origin.replace(/^http/, 'ws')}/v1/matches/${id}/live`;
  const delays = { minReconnectionDelay: 500, maxReconnectionDelay: 5000 };
  const socket = new ReconnectingWebSocket(address, [], { ...delays, maxEnqueuedMessages: 0 });
  let [fresh, answered] = [true, true];

  function reconnect(): void {
    answered = true;
    if (!document.hidden) socket.reconnect();
  }

  // A connection that died while the phone slept, or in a tunnel, looks open until it is tried.
  const timer = setInterval(() => {
    if (socket.readyState !== socket.OPEN) return;
    if (answered) {
      answered = false;
      socket.send('ping');
    } else {
      reconnect();
    }
  }, PING_EVERY_MS);

  socket.onmessage = ({ data }: MessageEvent<unknown>) => {
    answered = true;
    if (data === 'pong') return;
    const match = readPushedMatch(data);
    // A message that cannot be read is a change missed, as while the connection is down.
    if (match) listener.onMatch(match, fresh);
    else listener.onLost();
    fresh = !match;
  };
  socket.onclose = ({ code }) => {
    fresh = true;
    if (code === MATCH_ERASED) listener.onErased();
    else listener.onLost();
  };
  addEventListener('online', reconnect);
  document.addEventListener('visibilitychange', reconnect);

  return () => {
    clearInterval(timer);
    removeEventListener('online', reconnect);
    document.removeEventListener('visibilitychange', reconnect);
    socket.onclose = null;
    socket.close();
  };
}
