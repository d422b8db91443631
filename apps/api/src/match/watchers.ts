// The WebSockets of a match. They hibernate, so an idle one keeps no object awake.
import { viewMatch, type Match } from '@longrun/match';
import { Problem } from '../problem.ts';

const MAX_WATCHERS = 500;
const MAX_MESSAGE_BYTES = 65_536;
const CLOSE = { gone: 4404, tooLong: 1009 };

function formatPublicView(match: Match): string {
  return JSON.stringify(viewMatch(match, null, Date.now()));
}

/** The platform answers a client's `ping` by itself. */
export function answerPings(state: DurableObjectState): void {
  state.setWebSocketAutoResponse(new WebSocketRequestResponsePair('ping', 'pong'));
}

export function checkRoomToWatch(state: DurableObjectState): void {
  if (state.getWebSockets().length < MAX_WATCHERS) return;
  throw new Problem('too-many-watchers', `A match takes at most ${MAX_WATCHERS} sockets.`);
}

export function addWatcher(state: DurableObjectState, match: Match): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  state.acceptWebSocket(server);
  server.send(formatPublicView(match));
  return new Response(null, { status: 101, webSocket: client });
}

function listOpen(state: DurableObjectState): WebSocket[] {
  return state.getWebSockets().filter(({ readyState }) => readyState === WebSocket.OPEN);
}

/** The platform holds the messages back until the change is on disk. */
export function tellWatchers(state: DurableObjectState, match: Match): void {
  const sockets = listOpen(state);
  if (sockets.length === 0) return;
  const message = formatPublicView(match);
  for (const socket of sockets) socket.send(message);
}

export function dismissWatchers(state: DurableObjectState): void {
  for (const socket of listOpen(state)) socket.close(CLOSE.gone, 'The match has been erased.');
}

/** Moves go over HTTP, so what a watcher sends is ignored. */
export function ignoreMessage(socket: WebSocket, message: string | ArrayBuffer): void {
  if (new Blob([message]).size <= MAX_MESSAGE_BYTES) return;
  socket.close(CLOSE.tooLong, `A message is at most ${MAX_MESSAGE_BYTES} bytes.`);
}
