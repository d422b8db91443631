import { newGame } from '@longrun/engine';
import { isFinished } from '@longrun/match';
import { database } from '../../database.ts';
import type { Env } from '../../env.ts';
import { findReferee } from '../../match/address.ts';
import { nameGame } from '../../match/reports.ts';
import { rankIfEarlier } from '../../player/attempts.ts';
import { enterGame, type GameEntry } from '../../player/ledger.ts';
import { preparePlacing } from '../boards.ts';
import { prepareShare } from '../shares.ts';
import { restoreMatch, type RestoredMatch } from './match.ts';
import type { Day, OldBoard } from './parts.ts';
import type { Owners } from './people.ts';

function describeGame(match: RestoredMatch, playerId: string): GameEntry {
  const { id: matchId, kind, play } = match;
  const { setup } = play.game;
  return {
    ...{ id: nameGame(match, play, playerId), matchId, playerId, kind, variant: setup.variant },
    ...{ dailyDate: null, opening: newGame(setup), retry: !play.fresh },
  };
}

/** Left to itself, the referee would rank any deal, and would drop a player's second attempt. */
async function enterDaily(db: D1Database, game: GameEntry, { date, ranked }: Day): Promise<void> {
  const isFirst = ranked && (await enterGame(db, { ...game, dailyDate: date }));
  if (!isFirst) await enterGame(db, { ...game, retry: ranked });
  await db
    .prepare('UPDATE game_details SET daily_date = ?, started_at = 0 WHERE id = ?')
    .bind(date, game.id)
    .run();
  if (ranked) await rankIfEarlier(db, [game.id]);
}

/** Safe to repeat: a match that is here already stays as it is. */
export async function importBoard(env: Env, board: OldBoard, owners: Owners): Promise<void> {
  const match = restoreMatch(board, owners);
  if (!match) return;
  const db = await database(env);
  if (match.kind === 'daily' && board.kind === 'daily') {
    await enterDaily(db, describeGame(match, match.player.id), board.day);
  } else if (match.kind === 'table' && isFinished(match.play)) {
    // Erasing finds a match by its players' games, and those who never moved have no result.
    for (const { id } of match.seats) await enterGame(db, describeGame(match, id));
  }
  await findReferee(env, match.id).restore(match);
  const { id: matchId, channelId, changedAt: at } = board;
  const userId = board.kind === 'table' ? null : board.player.id;
  const shares =
    board.kind === 'daily'
      ? board.sharedIn.map((channelId) => ({ userId: board.player.id, matchId, channelId }))
      : [];
  await db.batch([
    preparePlacing(db, { matchId, userId, channelId, at }, 'IGNORE'),
    ...shares.map((share) => prepareShare(db, share)),
  ]);
}
