// A player's games for a program to browse: newest first, finished or not, from every client.
import type { GameRecord, HouseRules, VariantId } from '@longrun/engine';
import { dailyClosesAt } from '@longrun/solver';
import { transact } from '../database.ts';
import type { GameKind } from './results.ts';

/** The time and the id of a page's last game. The id is in hex, so that it is safe in an address. */
export const GAME_CURSOR = /^\d{1,15}\.[\dA-F]{2,400}$/;

export interface ListedGame {
  readonly id: string;
  readonly matchId: string | null;
  readonly kind: GameKind | 'round';
  readonly variant: VariantId;
  readonly rules?: HouseRules | undefined;
  readonly daily: string | null;
  readonly fresh: boolean;
  readonly startedAt: string | null;
  readonly finishedAt: string | null;
  readonly result: { won: boolean; score: number; shareOfPar: number | null } | null;
  readonly strokes: number | null;
  readonly record: GameRecord | null;
}

export interface GameList {
  readonly games: ListedGame[];
  readonly next: string | null;
}

export interface GameQuery {
  readonly limit: number;
  readonly after?: string | undefined;
  readonly status?: 'finished' | 'unfinished' | undefined;
}

interface Row extends Pick<
  ListedGame,
  'id' | 'matchId' | 'kind' | 'variant' | 'daily' | 'strokes'
> {
  readonly at: number;
  readonly hexId: string;
  readonly fresh: number;
  readonly startedAt: number | null;
  readonly finishedAt: number | null;
  readonly won: number | null;
  readonly score: number | null;
  readonly shareOfPar: number | null;
  readonly record: string | null;
}

// A game that was left untouched for a new deal never gets a result, and is no game to go back to.
const PAGE = `SELECT * FROM (
  SELECT games.id, hex(games.id) AS hexId, iif(details.id IS NULL, games.id, details.match_id) AS matchId, games.variant,
    coalesce(kind, iif(games.daily_date IS NULL, 'solo', 'daily')) AS kind,
    coalesce(details.daily_date, games.daily_date) AS daily,
    coalesce(results.fresh, games.fresh) AS fresh, nullif(started_at, 0) AS startedAt,
    coalesce(results.finished_at, rounds.finished_at) AS finishedAt,
    coalesce(nullif(started_at, 0), results.finished_at, 0) AS at,
    won, score, share_of_par AS shareOfPar, strokes, record
  FROM games LEFT JOIN game_details details ON details.id = games.id
    LEFT JOIN results ON results.game_id = games.id LEFT JOIN rounds ON rounds.game_id = games.id
    LEFT JOIN history ON history.game_id = games.id
  WHERE games.player_id = ?1 AND (results.id IS NOT NULL OR kind IN ('race', 'round') OR NOT EXISTS (
    SELECT 1 FROM game_details later JOIN games own ON own.id = later.id
    WHERE later.match_id = details.match_id AND later.started_at > details.started_at
      AND own.player_id = ?1)))
  WHERE (at, hexId) < (?2, ?3) AND (?4 IS NULL OR (finishedAt IS NOT NULL) = (?4 = 'finished'))
  ORDER BY at DESC, hexId DESC LIMIT ?5`;

function formatTime(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}

function toListedGame(row: Row): ListedGame {
  const { id, matchId, kind, variant, daily, strokes, won, score, shareOfPar } = row;
  const record = row.record === null ? null : (JSON.parse(row.record) as GameRecord);
  const secret = daily !== null && Date.now() < dailyClosesAt(daily);
  return {
    id: kind === 'casual' ? id.slice(id.indexOf('/') + 1) : id,
    ...{ matchId, kind, variant, ...(record?.rules && { rules: record.rules }), daily },
    fresh: row.fresh === 1,
    startedAt: formatTime(row.startedAt),
    finishedAt: formatTime(row.finishedAt),
    result: score === null ? null : { won: won === 1, score, shareOfPar },
    strokes,
    record: secret ? null : record,
  };
}

export async function listGames(
  db: D1Database,
  playerId: string,
  { limit, after, status }: GameQuery,
): Promise<GameList> {
  const [at = Number.MAX_SAFE_INTEGER, hexId = ''] = after?.split('.') ?? [];
  const [rows = []] = await transact<Row>(
    db,
    [PAGE],
    playerId,
    Number(at),
    hexId,
    status ?? null,
    limit + 1,
  );
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    games: rows.slice(0, limit).map(toListedGame),
    next: last ? `${last.at}.${last.hexId}` : null,
  };
}
