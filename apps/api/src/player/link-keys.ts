// Link codes and recovery keys: secrets that a person types in order to become a player.
import { transact } from '../database.ts';
import { Problem } from '../problem.ts';
import { slowHash } from '../token.ts';
import { ALLOW_BACKUP, PUBLIC_NAME } from './players.ts';

/** Crockford's base 32, which leaves out the letters that pass for digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LOOKALIKES: Readonly<Record<string, string>> = { O: '0', I: '1', L: '1', U: 'V' };
/** A link code has 40 bits and lasts ten minutes. A recovery key has 100, and does not expire. */
const CODE_LENGTH = 8;
const KEY_LENGTH = 20;
const CODE_LIFE_MS = 600_000;
/** Each further live code would make a guess likelier to succeed. */
const MOST_LIVE_CODES = 5;

/** A code or key that is good now, and the player that it leads to. */
export interface LinkKey {
  readonly hash: string;
  readonly playerId: string;
  readonly name: string;
}

function drawKey(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  const letters = Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
  return letters.replace(/.{4}(?!$)/g, '$&-');
}

/** Letter case and width, spaces, punctuation and lookalike letters make no difference. */
export async function hashKey(typed: string): Promise<string> {
  const key = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{Lu}\p{Lo}\p{N}]/gu, '')
    .replace(/./gu, (letter) => LOOKALIKES[letter] ?? letter);
  if (key.length === CODE_LENGTH || key.length === KEY_LENGTH) return slowHash(key);
  throw new Problem(
    'bad-code',
    `A link code has ${CODE_LENGTH} letters and digits, and a recovery key has ${KEY_LENGTH}. This has ${key.length}.`,
  );
}

export async function createLinkCode(
  db: D1Database,
  playerId: string,
): Promise<{ code: string; expiresAt: string }> {
  const code = drawKey(CODE_LENGTH);
  const now = Date.now();
  const statements = [
    'DELETE FROM link_keys WHERE expires_at <= ?3',
    `DELETE FROM link_keys WHERE hash IN (
       SELECT hash FROM link_keys WHERE player_id = ?1 AND expires_at IS NOT NULL
       ORDER BY expires_at DESC LIMIT -1 OFFSET ${MOST_LIVE_CODES - 1})`,
    'INSERT INTO link_keys VALUES (?2, ?1, ?4)',
  ];
  await transact(db, statements, playerId, await hashKey(code), now, now + CODE_LIFE_MS);
  return { code, expiresAt: new Date(now + CODE_LIFE_MS).toISOString() };
}

/** It replaces the player's earlier keys, and is good for any number of uses. */
export async function createRecoveryKey(db: D1Database, playerId: string): Promise<string> {
  const key = drawKey(KEY_LENGTH);
  const statements = [
    'DELETE FROM link_keys WHERE player_id = ?1 AND expires_at IS NULL',
    'INSERT INTO link_keys VALUES (?2, ?1, NULL)',
    ALLOW_BACKUP,
  ];
  await transact(db, statements, playerId, await hashKey(key));
  return key;
}

export async function hasRecoveryKey(db: D1Database, playerId: string): Promise<boolean> {
  const sql = 'SELECT 1 FROM link_keys WHERE player_id = ? AND expires_at IS NULL';
  return (await db.prepare(sql).bind(playerId).first()) !== null;
}

export async function findLinkKey(db: D1Database, hash: string): Promise<LinkKey> {
  const key = await db
    .prepare(
      `SELECT hash, player_id AS playerId, ${PUBLIC_NAME} AS name
       FROM link_keys JOIN players ON players.id = player_id
       WHERE hash = ? AND (expires_at IS NULL OR expires_at > ?)`,
    )
    .bind(hash, Date.now())
    .first<LinkKey>();
  if (key) return key;
  throw new Problem(
    'unknown-code',
    'This code or key is not known. A link code is good for one use and ten minutes.',
  );
}
