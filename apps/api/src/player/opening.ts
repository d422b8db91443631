import { formatBoard, fromRecord, rulesOf, VARIANTS } from '@longrun/engine';
import type { Game, GameRecord, VariantId } from '@longrun/engine';
import { cardsKey, listRevealingKeys, variantsAlike } from '@longrun/match';
import { transact } from '../database.ts';
import { sha256 } from '../token.ts';

const alike = new Map<VariantId, VariantId[]>();

function listAlike(variant: VariantId): VariantId[] {
  const variants = alike.get(variant) ?? variantsAlike(variant);
  alike.set(variant, variants);
  return variants;
}

/** The hash of the game's deck as a variant deals it. */
function hashDealtAs(game: Game, variant: VariantId): Promise<string> {
  const { tableau, waste, stock } = game.board;
  const deck = waste === null ? tableau : [...tableau, waste, ...stock];
  const { length } = rulesOf(variant).slots;
  const board = {
    tableau: deck.slice(0, length),
    waste: deck[length] ?? null,
    stock: deck.slice(length + 1),
  };
  const setup = { ...game.setup, variant, rules: undefined };
  return sha256(`${variant}\n${formatBoard({ ...game, setup, board })}`);
}

/**
 * The hashes by which D1 knows a deal's cards. New games are stored under the first, which is the
 * same for every variant that lays the cards out alike. 0.1.0 stored each under its own variant's.
 */
export function hashOpenings(game: Game): Promise<string[]> {
  if (game.setup.rules?.layout) return Promise.all([sha256(cardsKey(game))]);
  return Promise.all(listAlike(game.setup.variant).map((id) => hashDealtAs(game, id)));
}

/** The game's own hashes first, then those of the other games that give its cards away. */
export async function hashRevealingOpenings(game: Game): Promise<string[]> {
  const others = game.setup.rules?.layout
    ? VARIANTS.filter(({ stock }) => stock > 0).map(({ id }) => hashDealtAs(game, id))
    : listRevealingKeys(game)
        .slice(1)
        .map((key) => sha256(key));
  return [...(await hashOpenings(game)), ...(await Promise.all(others))];
}

/** Moves the players' games of these deals from any other hash to each deal's first. */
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
