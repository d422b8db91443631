// node:http, because fetch would take as much of the machine as the server does.
import { Agent, request as open } from 'node:http';
import type { GameState } from '../src/match/game-state.ts';

const agent = new Agent({ keepAlive: true, timeout: 4000 });

export class Refused extends Error {}

export interface Seat {
  readonly id: string;
  readonly token: string;
  version: number;
}

/** A GET, or with `json` a POST. An answer other than 2xx is thrown as `Refused`. */
export function request<Answer>(url: string, json?: object, token?: string): Promise<Answer> {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  return new Promise((resolve, reject) => {
    const sent = open(url, { agent, method: json ? 'POST' : 'GET', headers }, (response) => {
      let text = '';
      response.setEncoding('utf8').on('error', reject);
      response.on('data', (chunk) => (text += chunk));
      response.on('end', () => {
        if (response.statusCode! < 300) resolve(JSON.parse(text));
        else reject(new Refused(`${url}: ${text}`));
      });
    });
    sent.on('error', reject).end(JSON.stringify(json));
  });
}

export async function move(url: string, seat: Seat, moves: readonly string[]): Promise<GameState> {
  const { id, version, token } = seat;
  const state = await request<GameState>(`${url}/v1/games/${id}/moves`, { version, moves }, token);
  seat.version = state.version;
  return state;
}
