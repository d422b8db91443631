import { fromRecord } from '@longrun/engine';
import { isFinished } from '@longrun/match';
import { isPossibleResult } from '@longrun/scoring';
import { say } from '@longrun/words/history';
import * as v from 'valibot';
import { explainFailure } from '../shell/explain-failure.ts';
import { readGameFields, PastGameSchema, type PastGame } from '../storage/past-game.ts';
import { chooseVersion, NEWEST_VERSION } from '../storage/versions.ts';

const FORMAT = 'longrun-history';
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
  return JSON.stringify({ format: FORMAT, version: chooseVersion(games), games });
}

function listGames(text: string): unknown[] {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new ImportError(say('not-json'));
  }
  if (!v.is(FileSchema, data)) throw new ImportError(say('not-an-export'));
  if (data.version > NEWEST_VERSION) throw new ImportError(say('newer-file'));
  if (!Array.isArray(data.games)) throw new ImportError(say('no-games'));
  return data.games;
}

/** 0.1.0 exported dailies without their records, so only the rules can check their results. */
function checkDaily(daily: PastGame): PastGame {
  if (daily.rules ?? !isPossibleResult(daily.variant, daily)) throw new Error(say('impossible'));
  return { ...daily, seconds: undefined, unverified: true };
}

/** A result is taken from replaying the record, not from the file's word for it. */
function checkGame(listed: unknown): PastGame {
  const read = v.safeParse(PastGameSchema, listed, { abortEarly: true });
  if (!read.success) {
    const field = v.getDotPath(read.issues[0]);
    throw new Error(field === null ? say('bad-entry') : say('bad-field', { field }));
  }
  const past = read.output;
  if (past.record === null && past.daily !== null) return checkDaily(past);
  const game = fromRecord(past.record);
  if (!isFinished({ game })) throw new Error(say('unfinished'));
  return { ...past, rules: undefined, ...readGameFields(game), unverified: undefined };
}

/** Every game of a file's text, or an `ImportError` if any part of it is wrong. */
export async function parseExport(text: string): Promise<PastGame[]> {
  const games = new Map<string, PastGame>();
  for (const [index, listed] of listGames(text).entries()) {
    try {
      const game = checkGame(listed);
      games.set(game.id, game);
    } catch (error) {
      const cause = explainFailure(error);
      throw new ImportError(say('damaged-game', { number: index + 1, cause }));
    }
    if (index % BATCH === BATCH - 1) await new Promise((resume) => setTimeout(resume));
  }
  return [...games.values()];
}

export async function readExport(file: Blob): Promise<PastGame[]> {
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new ImportError(say('too-big', { megabytes: MAX_MEGABYTES }));
  // Windows editors may save it again as UTF-16. Unlike `file.text()`, this heeds a byte-order mark.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resume) => reader.addEventListener('loadend', resume));
  if (typeof reader.result !== 'string') throw new ImportError(say('unreadable'));
  return parseExport(reader.result);
}
