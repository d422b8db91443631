import { clipValue, GameError, quote } from './error.ts';
import type { RecordFault } from './error-detail.ts';
import { newGame, type Game } from './game.ts';
import { MAX_MOVES, type Move } from './move.ts';
import { playAll } from './play.ts';
import type { Setup } from './setup.ts';

const NEWEST_VERSION = 2;

/**
 * A game as it is stored or shared: plain JSON that replays to the same game. One with house rules
 * is of version 2, so that a reader of version 1 refuses it and does not replay another game.
 */
export type GameRecord = Setup & { readonly version: 1 | 2; readonly moves: readonly Move[] };

export function toRecord(game: Game): GameRecord {
  return { version: game.setup.rules ? 2 : 1, ...game.setup, moves: [...game.moves] };
}

function badRecord(cause: string, detail: RecordFault): GameError {
  return new GameError('bad-record', `This game record cannot be read: ${cause}`, detail);
}

function checkShape(record: unknown): asserts record is GameRecord {
  if (typeof record !== 'object' || record === null)
    throw badRecord('it is not an object.', { reason: 'record-not-object' });
  const { version, moves, deal, board, jokers, undo, rules } = record as Record<string, unknown>;
  // Version 2 is only written with house rules, so one without them comes from a later writer.
  if (Number.isInteger(version) && (version as number) > (rules ? NEWEST_VERSION : 1)) {
    throw new GameError(
      'newer-record',
      'This game was saved by a newer Longrun. Update to open it.',
      { reason: 'newer-record' },
    );
  }
  if (version !== 1 && version !== 2) {
    const given = clipValue(version);
    throw badRecord(`its version is ${quote(given)}.`, { reason: 'record-version', given });
  }
  // A default in place of a lost field would replay as some other game.
  if (deal === undefined && board === undefined)
    throw badRecord('it has no deal or board.', { reason: 'record-without-deal' });
  if (jokers == null || undo == null)
    throw badRecord('it lacks the options, jokers and undo.', { reason: 'record-without-options' });
  if (!Array.isArray(moves))
    throw badRecord('it has no list of moves.', { reason: 'record-without-moves' });
  // A game at the limit may still be resigned.
  if (moves.length > MAX_MOVES + 1)
    throw badRecord(`it has more than ${MAX_MOVES} moves.`, {
      reason: 'record-too-long',
      limit: MAX_MOVES,
    });
}

/** Replays a record from anywhere, checking all of it. */
export function fromRecord(record: unknown): Game {
  checkShape(record);
  try {
    return playAll(newGame(record), record.moves);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    throw badRecord(error.message, { reason: 'record-refused', cause: error.detail });
  }
}
