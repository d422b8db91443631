import { fromRecord, newGame, toRecord } from '@longrun/engine';
import { shareOfPar } from '@longrun/scoring';
import { database } from '../../database.ts';
import type { Env } from '../../env.ts';
import { nameGame } from '../../match/reports.ts';
import { rankIfEarlier } from '../../player/attempts.ts';
import { enterPastGames, type PastGame } from '../../player/past-games.ts';
import { findPar } from './dailies.ts';
import type { OldResult } from './parts.ts';

async function toPastGame(env: Env, playerId: string, old: OldResult): Promise<PastGame> {
  const { matchId, kind, version, firstVersion, day, deal, finishedAt, result } = old;
  const { variant, jokers, undo } = result;
  const opening = newGame({ variant, deal, jokers, undo });
  const share = old.reviewed
    ? result.shareOfPar
    : shareOfPar(variant, result, day?.par ?? (await findPar(env, opening)));
  return {
    // A game that is still on its board has the id that its referee knows it by.
    id:
      firstVersion === null
        ? `${matchId}:to-${version}:${playerId}`
        : nameGame({ id: matchId, kind }, { firstVersion }, playerId),
    ...{
      matchId,
      kind,
      opening,
      finishedAt,
      dailyDate: day?.date ?? null,
      ranked: day?.ranked ?? false,
    },
    result: { ...result, shareOfPar: share },
    record: old.record === null ? null : toRecord(fromRecord(old.record)),
  };
}

/** One player's, oldest first. Safe to repeat. */
export async function importResults(
  env: Env,
  playerId: string,
  results: readonly OldResult[],
): Promise<void> {
  const games = [];
  for (const result of results) games.push(await toPastGame(env, playerId, result));
  const db = await database(env);
  await enterPastGames(db, playerId, games);
  await rankIfEarlier(
    db,
    games.flatMap(({ id, ranked }) => (ranked ? id : [])),
  );
}
