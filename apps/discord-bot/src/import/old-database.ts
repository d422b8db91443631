// Reads the bot.sqlite of 0.1.0, which is never written to.
import { createHash } from 'node:crypto';
import { DatabaseSync } from 'node:sqlite';
import type { VariantId } from '@longrun/engine';
import { describeCause, SetupError } from '../setup-error.ts';

const VERSION = 1;

export interface MatchRow {
  readonly id: string;
  readonly kind: 'solo' | 'daily' | 'table';
  readonly version: number;
  readonly channel_id: string;
  readonly updated_at: number;
  readonly record: string;
  readonly details: string;
}

export interface ResultRow {
  readonly match_id: string;
  readonly version: number;
  readonly user_id: string;
  readonly kind: MatchRow['kind'];
  readonly variant: VariantId;
  readonly deal: number;
  readonly daily_date: string | null;
  readonly jokers: string;
  readonly undo: number;
  readonly won: number;
  readonly score: number;
  readonly longest_run: number;
  readonly fresh: number;
  readonly helped: number;
  readonly share: number | null;
  /** The game's record, until its share of par was worked out. */
  readonly unreviewed: string | null;
}

export interface MemberRow {
  readonly guild_id: string;
  readonly user_id: string;
  readonly name: string;
}

export interface Rows {
  /** Least recently changed first. */
  readonly matches: readonly MatchRow[];
  /** In the order in which the games ended. */
  readonly results: readonly ResultRow[];
  readonly members: readonly MemberRow[];
}

function withDatabase<Value>(path: string, read: (sqlite: DatabaseSync) => Value): Value {
  let sqlite: DatabaseSync | undefined;
  try {
    sqlite = new DatabaseSync(path, { readOnly: true });
    return read(sqlite);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `${path} cannot be read (${describeCause(error)}): check its permissions, restore it from a backup, or move it away to start without its games.`,
    );
  } finally {
    sqlite?.close();
  }
}

/** Names the database by its oldest board, so that a copy is known. Null if it holds no game. */
export function identifyDatabase(path: string): string | null {
  return withDatabase(path, (sqlite) => {
    const version = Number(sqlite.prepare('PRAGMA user_version').get()?.user_version);
    if (version > VERSION)
      throw new SetupError(`${path} was written by a newer Longrun: update the bot to open it.`);
    if (version < VERSION) return null;
    const oldest =
      sqlite.prepare('SELECT id FROM matches ORDER BY rowid LIMIT 1').get() ??
      sqlite.prepare('SELECT match_id AS id FROM results ORDER BY rowid LIMIT 1').get();
    return oldest ? createHash('sha256').update(String(oldest.id)).digest('hex') : null;
  });
}

export function readRows(path: string): Rows {
  return withDatabase(path, (sqlite) => {
    const list = (sql: string): unknown => sqlite.prepare(`SELECT * FROM ${sql}`).all();
    sqlite.exec('BEGIN');
    return {
      matches: list('matches ORDER BY updated_at, rowid'),
      results: list('results ORDER BY id'),
      members: list('members'),
    } as Rows;
  });
}
