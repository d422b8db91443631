// Casual games that a device uploads. The server replays and scores them, and they are never ranked.
import { toRulesChoice, fromRecord, GameError, isOver, toRecord, view } from '@longrun/engine';
import { resultOf } from '@longrun/scoring';
import { transact } from '../database.ts';
import { enterPastGames, type PastGame } from './past-games.ts';
import { ALLOW_BACKUP } from './players.ts';
import { fillShares } from './shares.ts';

export interface CasualGame {
  readonly id: string;
  readonly record?: unknown;
  readonly finishedAt: number;
  readonly fresh: boolean;
  readonly helped: boolean;
  readonly shareOfPar: number | null;
  readonly seconds?: number | null | undefined;
}

export interface RefusedGame {
  readonly id: string;
  readonly detail: string;
}

/**
 * Players can share a game's id through an export file, so a row's id begins with the player's.
 * This finds the rows made before a merge, and games that the server itself sent down.
 */
const KNOWN_ROWS = `SELECT value AS ownId, games.id AS rowId, prefix != '' AS casual
  FROM json_each(?2)
  CROSS JOIN (SELECT '' AS prefix UNION SELECT ?1 || '/'
              UNION SELECT id || '/' FROM former_players WHERE player_id = ?1)
  CROSS JOIN games ON games.id = prefix || value WHERE player_id = ?1`;

function replay(sent: CasualGame, rowId: string): PastGame {
  const game = fromRecord(sent.record);
  const { status, longestRun } = view(game);
  if (!isOver(status)) throw new GameError('bad-record', 'This game is not finished.');
  const { jokers, undo } = game.setup;
  const { fresh, helped, shareOfPar, seconds = null } = sent;
  const claims = { fresh, helped, shareOfPar, seconds };
  return {
    ...{ id: rowId, matchId: null, kind: 'casual', dailyDate: null, ranked: false, opening: game },
    result: {
      ...toRulesChoice(game.setup),
      jokers,
      undo,
      longestRun,
      ...resultOf(game),
      ...claims,
    },
    // A device whose clock runs ahead must not put every later result out of order.
    finishedAt: Math.min(sent.finishedAt, Date.now()),
    record: toRecord(game),
  };
}

/** Stores those that are new, and fills in the shares of the others. Returns those that it cannot read. */
export async function enterCasualGames(
  db: D1Database,
  playerId: string,
  games: readonly CasualGame[],
): Promise<RefusedGame[]> {
  const ids = JSON.stringify(games.map(({ id }) => id));
  type Known = { ownId: string; rowId: string; casual: number };
  const [, rows = []] = await transact<Known>(db, [ALLOW_BACKUP, KNOWN_ROWS], playerId, ids);
  const added: PastGame[] = [];
  const shares: Record<string, number> = {};
  const refused: RefusedGame[] = [];
  for (const sent of games) {
    const known = rows.find(({ ownId }) => ownId === sent.id);
    try {
      if (!known) added.push(replay(sent, `${playerId}/${sent.id}`));
      else if (known.casual && sent.shareOfPar !== null) shares[known.rowId] = sent.shareOfPar;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      refused.push({ id: sent.id, detail: error.message });
    }
  }
  if (added.length > 0) await enterPastGames(db, playerId, added);
  if (Object.keys(shares).length > 0) await fillShares(db, shares);
  return refused;
}
