import { hc, parseResponse as read } from 'hono/client';
import { createSender, type BotConnection } from '../connection.ts';
import type { Day, OldBoard, OldDaily, OldPerson, OldResult } from './parts.ts';
import type { importRoutes } from './routes.ts';

/** Nobody waits for an answer, so a whole rate limit's minute can be sat out. */
const RETRY_POLICY = { timeoutMs: 60_000, retries: 3, longestWaitMs: 60_000 };

/** The steps of an import, in their order. Each is safe to repeat. */
export interface ImportClient {
  begin(): Promise<{ done: boolean }>;
  sendPeople(people: OldPerson[]): Promise<void>;
  sendDaily(daily: OldDaily): Promise<Day>;
  sendResults(userId: string, results: OldResult[]): Promise<void>;
  sendBoards(boards: OldBoard[]): Promise<void>;
  end(): Promise<void>;
}

/** `id` is a SHA-256 in hexadecimal that names the database. */
export function createImportClient(connection: BotConnection, id: string): ImportClient {
  const fetch = createSender(connection, RETRY_POLICY);
  const routes = hc<typeof importRoutes>(`${connection.url}/v1/discord/imports`, { fetch })[':id'];
  const param = { id };
  return {
    begin: () => read(routes.$put({ param })),
    sendPeople: (people) => read(routes.people.$post({ param, json: { people } })),
    sendDaily: (daily) => read(routes.dailies.$post({ param, json: daily })),
    sendResults: (userId, results) =>
      read(routes.results.$post({ param, json: { userId, results } })),
    sendBoards: (boards) => read(routes.boards.$post({ param, json: { boards } })),
    end: () => read(routes.end.$post({ param })),
  };
}
