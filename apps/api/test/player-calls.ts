// What the tests of players do again and again.
import { newGame, playAll, toRecord, type Move, type NewGame } from '@longrun/engine';
import type { CasualGame } from '../src/player/casual-games.ts';
import type { HistoryGame } from '../src/player/history.ts';
import { TEST_BOT_SECRET } from '../testing/server.ts';
import type { Answer, Sent } from './client.ts';
import type { Api } from './use-api.ts';

export const ME = '/v1/players/me';

export function asDiscord(userId: string, name: string, serverId?: string): Sent {
  return {
    headers: {
      Authorization: `Bot ${TEST_BOT_SECRET}`,
      'Longrun-Discord-User': userId,
      'Longrun-Discord-Name': encodeURIComponent(name),
      ...(serverId && { 'Longrun-Discord-Server': serverId }),
    },
  };
}

export async function makeCode(api: Api, owner: Sent): Promise<string> {
  return (await api.send('POST', `${ME}/links`, owner)).body.code;
}

/** The owner shows a code, and the joiner types it. */
export async function link(api: Api, owner: Sent, joiner: Sent = {}): Promise<Answer> {
  return api.send('POST', `/v1/links/${await makeCode(api, owner)}`, joiner);
}

export function casualGame(
  id: string,
  setup: NewGame,
  moves: readonly Move[],
  finishedAt: number,
): CasualGame {
  const record = toRecord(playAll(newGame(setup), moves));
  return { id, record, finishedAt, fresh: true, helped: false, shareOfPar: null };
}

export function upload(api: Api, token: string, ...games: object[]): Promise<Answer> {
  return api.post(`${ME}/games`, { games }, token);
}

export async function download(
  api: Api,
  token: string,
  after?: string,
): Promise<{ games: HistoryGame[]; cursor: string; more: boolean }> {
  return (await api.get(`${ME}/games${after ? `?after=${after}` : ''}`, token)).body;
}

/** Makes a statement fail until the returned function is called. */
export async function breakStorage(api: Api, when: string): Promise<() => Promise<unknown>> {
  await api.sql(`CREATE TRIGGER outage BEFORE ${when} BEGIN SELECT RAISE(ABORT, 'out'); END`);
  return () => api.sql('DROP TRIGGER outage');
}
