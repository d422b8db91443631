// A caller of the API. Every answer that any test gets is checked against the published schema.
import type { GameState } from '../src/match/game-state.ts';
import { contractOf, type Contract } from './contract.ts';

export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  // The contract has checked its shape.
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  readonly body: any;
}

export interface Sent {
  readonly token?: string | undefined;
  readonly json?: unknown;
  /** In place of `json`, sent as it is. */
  readonly body?: string | Uint8Array | ReadableStream;
  readonly headers?: Record<string, string>;
}

/** A game, with the token that moves it and the version that was last acknowledged. */
export interface Seat {
  readonly id: string;
  readonly token: string;
  version: number;
}

export interface Client {
  readonly contract: Contract;
  send(method: string, path: string, sent?: Sent): Promise<Answer>;
  get(path: string, token?: string): Promise<Answer>;
  post(path: string, json?: unknown, token?: string): Promise<Answer>;
  /** Returns the token. */
  newPlayer(name?: string): Promise<string>;
  start(setup: object, token?: string): Promise<Seat>;
  startDaily(variant: string, token: string): Promise<Seat>;
  /** One request, whatever its answer. */
  move(seat: Seat, ...moves: string[]): Promise<Answer>;
  /** A request for each move, all of which must be taken. Returns the last answer's body. */
  play(seat: Seat, moves: readonly string[]): Promise<GameState>;
}

function accepted({ status, body }: Answer): Answer['body'] {
  if (status >= 300) throw new Error(`${status} ${body.code}: ${body.detail}`);
  return body;
}

function seatOf(answer: Answer, token: string | undefined): Seat {
  const { id, version, token: own } = accepted(answer);
  return { id, version, token: own ?? token };
}

/** What a refusal says, in a form that reads well in an assertion: `409 stale-version`. */
export function refusal({ status, body }: Answer): string {
  return `${status} ${body.code}`;
}

/** Every server publishes the same schemas, and compiling them is slow. */
let published: Contract | undefined;

export async function connect(url: string): Promise<Client> {
  const contract = (published ??= await contractOf(url));

  async function send(method: string, path: string, sent: Sent = {}): Promise<Answer> {
    const headers = {
      ...(sent.token && { Authorization: `Bearer ${sent.token}` }),
      ...sent.headers,
    };
    const request = {
      method,
      headers,
      body: sent.body ?? JSON.stringify(sent.json),
      duplex: 'half',
    };
    const response = await fetch(url + path, request as RequestInit);
    const text = await response.text();
    const body = response.headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : text;
    contract.checkAnswer(method, response, body);
    return { status: response.status, headers: response.headers, body };
  }

  const post: Client['post'] = (path, json, token) => send('POST', path, { json, token });

  async function move(seat: Seat, ...moves: string[]): Promise<Answer> {
    const { id, token, version } = seat;
    const answer = await post(`/v1/games/${id}/moves`, { version, moves }, token);
    if (answer.status === 200) seat.version = answer.body.version;
    return answer;
  }

  return {
    contract,
    send,
    post,
    move,
    get: (path, token) => send('GET', path, { token }),
    newPlayer: async (name) => accepted(await post('/v1/players', { name })).token,
    start: async (setup, token) => seatOf(await post('/v1/games', setup, token), token),
    startDaily: async (variant, token) =>
      seatOf(await post(`/v1/daily/${variant}/games`, undefined, token), token),
    async play(seat, moves) {
      let state;
      for (const each of moves) state = accepted(await move(seat, each));
      return state;
    },
  };
}
