import { RetryingObject } from '../retrying-object.ts';
import { database, transact } from '../database.ts';
import { findReferee } from '../match/address.ts';
import { newerData, catchRefusal, type Outcome } from '../problem.ts';
import { deletePlayer } from './players.ts';

const FORMAT = 1;
/** The storage key, which is as 0.1.0 named it. */
const ERASURE = 'errand';
/** Within the 50 subrequests of the free plan, with the queries. */
const MATCHES_AT_ONCE = 40;

interface Erasure {
  readonly format: number;
  readonly playerId: string;
  readonly since: number;
}

const LEFT_TO_ERASE = [
  'SELECT id FROM former_players WHERE player_id = ?1',
  `SELECT DISTINCT coalesce(match_id, id) AS id FROM games LEFT JOIN game_details USING (id)
   WHERE player_id = ?1 LIMIT ${MATCHES_AT_ONCE}`,
];

const LEFT_MATCHES = 'SELECT value FROM json_each(?2)';
const IS_DESERTED = `match_id IN (${LEFT_MATCHES})
  AND NOT EXISTS (SELECT 1 FROM game_details rest WHERE rest.match_id = shown.match_id)`;

/** A match that nobody is left in also loses the rows that say which channels showed it. */
const FORGET_MATCHES = [
  `DELETE FROM games WHERE player_id = ?1
   AND coalesce((SELECT match_id FROM game_details WHERE id = games.id), id) IN (${LEFT_MATCHES})`,
  `DELETE FROM discord_posts AS shown WHERE ${IS_DESERTED}`,
  `DELETE FROM discord_boards AS shown WHERE ${IS_DESERTED}`,
];

/** Erases one player completely, however many games they have and whatever fails on the way. */
export class Eraser extends RetryingObject {
  /** On return the name, token and results are gone. Matches past the first 40 follow by alarm. */
  begin(playerId: string): Promise<Outcome<void>> {
    return catchRefusal(async () => {
      const erasure = this.#readErasure() ?? { format: FORMAT, playerId, since: Date.now() };
      this.ctx.storage.kv.put(ERASURE, erasure);
      await this.wakeSoon();
      await deletePlayer(await database(this.env), playerId);
      await this.alarm();
    });
  }

  protected async doDueWork(): Promise<void> {
    const erasure = this.#readErasure();
    if (!erasure) return;
    const db = await database(this.env);
    const { playerId } = erasure;
    await deletePlayer(db, playerId);
    const left = await transact<{ id: string }>(db, LEFT_TO_ERASE, playerId);
    const [formerIds = [], matchIds = []] = left.map((rows) => rows.map(({ id }) => id));
    const playerIds = [playerId, ...formerIds];
    await Promise.all(matchIds.map((id) => findReferee(this.env, id).forget(playerIds)));
    await transact(db, FORGET_MATCHES, playerId, JSON.stringify(matchIds));
    if (matchIds.length === MATCHES_AT_ONCE) return this.wakeAt(Date.now());
    await transact(db, ['DELETE FROM former_players WHERE player_id = ?1'], playerId);
    await this.ctx.storage.deleteAll();
  }

  protected dueSince(): number {
    return this.ctx.storage.kv.get<Partial<Erasure>>(ERASURE)?.since ?? 0;
  }

  #readErasure(): Erasure | undefined {
    const erasure = this.ctx.storage.kv.get<Erasure>(ERASURE);
    if (erasure && erasure.format > FORMAT) throw newerData('This erasure');
    return erasure;
  }
}
