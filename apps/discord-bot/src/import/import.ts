import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createImportClient } from '@longrun/api/discord-client';
import type { BotConnection, Day, ImportClient } from '@longrun/api/discord-client';
import { describeCause, SetupError } from '../setup-error.ts';
import { identifyDatabase, readRows, type Rows } from './old-database.ts';
import {
  groupResults,
  listDailies,
  listPeople,
  parseBoard,
  toOldBoard,
  type Board,
} from './parts.ts';

/** Of the API's 64 kB for a body. A game of 2,000 moves takes 15 kB. */
const MAX_BYTES = 48_000;
/** Few enough for one request's share of queries and time on Cloudflare's free plan. */
const AT_ONCE = { people: 10, results: 25, boards: 4 };

export interface ImportOptions {
  readonly dataFolder: string;
  readonly connection: BotConnection;
  readonly log: (line: string) => void;
  /** Stops the import between two requests. The next start takes it up again. */
  readonly signal?: AbortSignal;
}

function* splitIntoBatches<Item>(items: readonly Item[], most: number): Generator<Item[]> {
  let [batch, bytes] = [[] as Item[], 0];
  for (const item of items) {
    const size = Buffer.byteLength(JSON.stringify(item));
    if (batch.length === most || (batch.length > 0 && bytes + size > MAX_BYTES)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(item);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}

/** One damaged board does not hold up the rest. */
function parseBoards({ matches }: Rows, log: ImportOptions['log']): Board[] {
  return matches.flatMap((row) => {
    try {
      return parseBoard(row);
    } catch (error) {
      log(`The board ${row.id} cannot be read (${describeCause(error)}), and is left out.`);
      return [];
    }
  });
}

/** Yields after each request. Results go before boards, since they decide which games are fresh. */
async function* sendParts(
  client: ImportClient,
  rows: Rows,
  boards: readonly Board[],
): AsyncGenerator<void> {
  for (const people of splitIntoBatches(listPeople(rows, boards), AT_ONCE.people))
    yield client.sendPeople(people);
  const days = new Map<string, Day>();
  for (const [name, daily] of listDailies(rows, boards))
    yield void days.set(name, await client.sendDaily(daily));
  for (const [userId, theirs] of groupResults(rows, boards, days)) {
    for (const results of splitIntoBatches(theirs, AT_ONCE.results))
      yield client.sendResults(userId, results);
  }
  const oldBoards = boards.map((board) => toOldBoard(board, days));
  for (const batch of splitIntoBatches(oldBoards, AT_ONCE.boards)) yield client.sendBoards(batch);
}

/** Takes the data folder's bot.sqlite into the API, unless there is none or that has been done. */
export async function importOldDatabase({
  dataFolder,
  connection,
  log,
  signal,
}: ImportOptions): Promise<void> {
  const path = join(dataFolder, 'bot.sqlite');
  const id = existsSync(path) ? identifyDatabase(path) : null;
  if (id === null) return;
  const client = createImportClient(connection, id);
  try {
    if ((await client.begin()).done) return;
    const rows = readRows(path);
    log(`Taking in ${path}. Boards: ${rows.matches.length}. Results: ${rows.results.length}.`);
    const parts = sendParts(client, rows, parseBoards(rows, log));
    while (!(await parts.next()).done) if (signal?.aborted) return;
    await client.end();
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `${path} was only partly taken in (${describeCause(error)}): nothing is lost, so start the bot again.`,
    );
  }
  log(
    `${path} has been taken in, and is not used again. Delete it once you are content, since erasing a player does not reach it.`,
  );
}
