import { fromRecord, isOver, view } from '@longrun/engine';
import * as v from 'valibot';
import { formatNumber, messageOf } from '../format.ts';
import { factsOf, PastGameSchema, type PastGame } from '../storage/past-game.ts';

const FORMAT = 'longrun-history';
const VERSION = 1;
const MAX_MEGABYTES = 50;
/** Games replayed between pauses, so that a long file does not freeze the page. */
const BATCH = 100;

/** A file that cannot be imported. Its message says why. */
export class ImportError extends Error {}

const FileSchema = v.object({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  games: v.optional(v.unknown()),
});

export function writeExport(games: readonly PastGame[]): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, games });
}

/** Windows editors may have saved it again as UTF-16. The decoder drops a byte-order mark. */
function decode(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

function listedGames(text: string): unknown[] {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new ImportError(
      'This is not a Longrun export, or it was cut short: it is not whole JSON.',
    );
  }
  if (!v.is(FileSchema, data)) throw new ImportError('This is not a Longrun export.');
  if (data.version > VERSION)
    throw new ImportError('This file is from a newer Longrun. Update, then import it.');
  if (!Array.isArray(data.games)) throw new ImportError('This file has no list of games.');
  return data.games;
}

/** A result is taken from replaying the record, not from the file's word for it. */
function checked(listed: unknown): PastGame {
  const read = v.safeParse(PastGameSchema, listed, { abortEarly: true });
  if (!read.success)
    throw new Error(`Its “${v.getDotPath(read.issues[0]) ?? 'entry'}” is missing or wrong.`);
  const past = read.output;
  if (past.record === null && past.daily !== null) return past;
  const game = fromRecord(past.record);
  if (!isOver(view(game).status)) throw new Error('It is not finished.');
  return { ...past, ...factsOf(game) };
}

/** Every game of a file, or an `ImportError` if any part of it is wrong. */
export async function readExport(file: Blob): Promise<PastGame[]> {
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new ImportError(`This file is over the limit of ${MAX_MEGABYTES} MB.`);
  const rows = new Map<string, PastGame>();
  for (const [index, listed] of listedGames(
    decode(new Uint8Array(await file.arrayBuffer())),
  ).entries()) {
    try {
      const row = checked(listed);
      rows.set(row.id, row);
    } catch (error) {
      throw new ImportError(
        `Game ${formatNumber(index + 1)} of the file is damaged. ${messageOf(error)}`,
      );
    }
    if (index % BATCH === BATCH - 1) await new Promise((resume) => setTimeout(resume));
  }
  return [...rows.values()];
}
