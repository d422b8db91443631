import { formatBoard, fromRecord, VARIANTS } from '@longrun/engine';
import type { Game, GameRecord, VariantId } from '@longrun/engine';
import { variantsAlike } from '@longrun/match';
import { transact } from '../database.ts';
import { sha256 } from '../token.ts';

const alike = new Map<VariantId, VariantId[]>();

function listAlike(variant: VariantId): VariantId[] {
  const variants = alike.get(variant) ?? variantsAlike(variant);
  alike.set(variant, variants);
  return variants;
}

/**
 * The names by which D1 knows a deal's cards. New games are stored under the first, which is the
 * same for every variant that lays the cards out alike. 0.1.0 stored each under its own variant's.
 */
export function hashOpenings(game: Game): Promise<string[]> {
  const board = formatBoard(game);
  return Promise.all(listAlike(game.setup.variant).map((id) => sha256(`${id}\n${board}`)));
}

/** Gives the first name to the players' games that are stored under another name of these deals. */
export async function renameOpenings(
  db: D1Database,
  playerIds: readonly string[],
  deals: readonly string[][],
): Promise<void> {
  const names = deals.flatMap(([first, ...others]) => others.map((other) => [other, first]));
  if (names.length === 0) return;
  const rename = `UPDATE games SET opening = (SELECT value FROM json_each(?2) WHERE key = opening)
    WHERE player_id IN (SELECT value FROM json_each(?1))
      AND opening IN (SELECT key FROM json_each(?2))`;
  const values = [playerIds, Object.fromEntries(names)].map((value) => JSON.stringify(value));
  await transact(db, [rename], ...values);
}

/** The records of one player, of those variants `?3` in which the other has a game of 0.1.0's. */
const RECORDS_TO_MATCH = `SELECT record FROM history JOIN results USING (game_id)
  WHERE history.player_id = ?1 AND record NOTNULL AND variant IN (
    SELECT kin.value FROM json_each(?3) renamed, json_each(renamed.value) kin WHERE EXISTS (
      SELECT 1 FROM games LEFT JOIN game_details USING (id)
      WHERE player_id = ?2 AND variant = renamed.key AND kind IS NULL))`;

/** Before a merge, so that a deal that each of two players has finished is seen to be the same. */
export async function matchOpenings(db: D1Database, one: string, other: string): Promise<void> {
  const renamed = VARIANTS.map(({ id }) => [id, listAlike(id)] as const).filter(
    ([id, [first]]) => id !== first,
  );
  const variants = JSON.stringify(Object.fromEntries(renamed));
  const answers = await db.batch<{ record: string }>([
    db.prepare(RECORDS_TO_MATCH).bind(one, other, variants),
    db.prepare(RECORDS_TO_MATCH).bind(other, one, variants),
  ]);
  const deals = answers
    .flatMap(({ results }) => results)
    .map(({ record }) => fromRecord({ ...(JSON.parse(record) as GameRecord), moves: [] }));
  await renameOpenings(db, [one, other], await Promise.all(deals.map(hashOpenings)));
}
