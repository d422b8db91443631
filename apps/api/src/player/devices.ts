// A device holds tokens and cookies. It can have several of each: a browser that lost its token
// gets another, while a tab that is still open goes on with the first.
import Bowser from 'bowser';
import { transact } from '../database.ts';
import { Problem } from '../problem.ts';
import { newToken, sha256 } from '../token.ts';
import { CREDENTIAL_COUNT, lastCredential, PLAYER_COLUMNS } from './players.ts';
import { toPlayer, unknownToken, type Player, type PlayerRow, type Revocation } from './players.ts';

/** How far a device's last use may lag, so that playing writes nothing. */
const USE_STEP_MS = 3_600_000;
const MAX_AGENT_LENGTH = 300;

export type SecretKind = 'token' | 'cookie';

export interface Device {
  readonly id: string;
  readonly label: string | null;
  readonly addedAt: string;
  readonly usedAt: string;
  readonly current: boolean;
}

type HolderRow = PlayerRow & { deviceId: string; usedAt: number };

const HOLDER = `SELECT ${PLAYER_COLUMNS}, device_id AS deviceId, used_at AS usedAt
  FROM device_secrets JOIN devices ON devices.id = device_id JOIN players ON players.id = player_id
  WHERE hash = ?1 AND kind = ?2`;

/** 0.1.0 kept a player's one token in `players`. Its first use makes it a device's. */
const ADOPT_TOKEN = [
  `INSERT INTO devices SELECT ?3, id, ?4, ?5, ?5 FROM players WHERE token_hash = ?1 AND ?2 = 'token'`,
  'INSERT INTO device_secrets SELECT ?1, ?2, id FROM devices WHERE id = ?3',
  `UPDATE players SET token_hash = id WHERE token_hash = ?1 AND ?2 = 'token'`,
];

/** Only proper names, which need no translation: `Safari · iPhone`. */
function labelDevice(userAgent: string | undefined): string | null {
  if (!userAgent) return null;
  const { browser, os, platform } = Bowser.parse(userAgent.slice(0, MAX_AGENT_LENGTH));
  const system = platform.model?.startsWith('iP') ? platform.model : os.name;
  const known = Object.values(Bowser.BROWSER_MAP).find((name) => name === browser.name);
  return [known, system].filter(Boolean).join(' · ') || null;
}

/** Null for a secret that was never known. One that was revoked is refused with the reason. */
export async function findHolder(
  db: D1Database,
  { hash, kind }: { hash: string; kind: SecretKind },
  userAgent: string | undefined,
): Promise<Player | null> {
  const now = Date.now();
  let row = await db.prepare(HOLDER).bind(hash, kind).first<HolderRow | undefined>();
  if (!row) {
    const statements = [...ADOPT_TOKEN, HOLDER];
    const device = [crypto.randomUUID(), labelDevice(userAgent), now];
    row = (await transact<HolderRow>(db, statements, hash, kind, ...device)).at(-1)?.[0];
  }
  if (!row) {
    const reason = await db
      .prepare('SELECT reason FROM revoked_secrets WHERE hash = ?')
      .bind(hash)
      .first<Revocation>('reason');
    if (reason) throw unknownToken(reason);
    return null;
  }
  if (now - row.usedAt > USE_STEP_MS) {
    await db.prepare('UPDATE devices SET used_at = ? WHERE id = ?').bind(now, row.deviceId).run();
  }
  return { ...toPlayer(row), deviceId: row.deviceId };
}

/**
 * The statements that give a player a token, and the token, which is kept nowhere. It goes to the
 * device `deviceId`, or else to a new one.
 */
export async function prepareToken(
  db: D1Database,
  playerId: string,
  userAgent: string | undefined,
  deviceId: string = crypto.randomUUID(),
): Promise<{ token: string; statements: D1PreparedStatement[] }> {
  const token = newToken('player');
  const statements = [
    db
      .prepare('INSERT OR IGNORE INTO devices VALUES (?1, ?2, ?3, ?4, ?4)')
      .bind(deviceId, playerId, labelDevice(userAgent), Date.now()),
    db
      .prepare(`INSERT INTO device_secrets VALUES (?, 'token', ?)`)
      .bind(await sha256(token), deviceId),
  ];
  return { token, statements };
}

/** Returns the token of the player's first device. */
export async function createPlayer(
  db: D1Database,
  name: string,
  userAgent: string | undefined,
): Promise<string> {
  const id = crypto.randomUUID();
  const { token, statements } = await prepareToken(db, id, userAgent);
  await db.batch([
    db.prepare('INSERT INTO players VALUES (?1, ?1, ?2)').bind(id, name),
    ...statements,
  ]);
  return token;
}

/** Gives a device a further secret, and returns it. */
export async function addSecret(db: D1Database, player: Player, kind: SecretKind): Promise<string> {
  const secret = newToken(kind === 'token' ? 'player' : kind);
  const added = await db
    .prepare('INSERT INTO device_secrets SELECT ?, ?, id FROM devices WHERE id = ? RETURNING 1')
    .bind(await sha256(secret), kind, player.deviceId ?? null)
    .first();
  if (!added) throw unknownToken();
  return secret;
}

export async function listDevices(db: D1Database, player: Player): Promise<Device[]> {
  const { results } = await db
    .prepare('SELECT * FROM devices WHERE player_id = ? ORDER BY added_at, id')
    .bind(player.id)
    .all<{ id: string; label: string | null; added_at: number; used_at: number }>();
  return results.map(({ id, label, added_at, used_at }) => ({
    id,
    label,
    addedAt: new Date(added_at).toISOString(),
    usedAt: new Date(used_at).toISOString(),
    current: id === player.deviceId,
  }));
}

/** The player's unused link codes go too, since the device may have made them. */
export async function removeDevice(db: D1Database, playerId: string, id: string): Promise<void> {
  const own = 'SELECT id FROM devices WHERE player_id = ?1 AND id = ?2';
  const removable = `${own} AND ${CREDENTIAL_COUNT} > 1`;
  const statements = [
    own,
    `DELETE FROM link_keys WHERE player_id = ?1 AND expires_at IS NOT NULL AND EXISTS (${removable})`,
    `INSERT OR IGNORE INTO revoked_secrets
     SELECT hash, 'removed' FROM device_secrets WHERE device_id = (${removable})`,
    `DELETE FROM devices WHERE id = (${removable}) RETURNING id`,
  ];
  const [found, , , removed] = await transact(db, statements, playerId, id);
  if (!found?.length) throw new Problem('unknown-device', 'You have no device with this id.');
  if (!removed?.length) throw lastCredential();
}
