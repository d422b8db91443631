// The rows of a bot.sqlite in the form that the API takes them.
import type { Day, OldBoard, OldDaily, OldPerson, OldResult } from '@longrun/api/discord-client';
import { fromRecord, toRecord, type GameRecord, type Jokers } from '@longrun/engine';
import type { Par } from '@longrun/scoring';
import type { MatchRow, ResultRow, Rows } from './old-database.ts';

interface User {
  readonly id: string;
  readonly name: string;
}

interface Details {
  readonly player?: User;
  readonly seating?: { readonly seats: readonly User[] };
  readonly date?: string;
  readonly ending: { readonly par: Par } | null;
}

export interface Board {
  readonly row: MatchRow;
  readonly record: GameRecord;
  readonly details: Details;
}

/** What the API made of each daily, by `nameDaily`. */
export type Days = ReadonlyMap<string, Day>;

function nameDaily(variant: string, date: string, deal: number | undefined): string {
  return [variant, date, deal].join();
}

/** Throws if the row is damaged. */
export function parseBoard(row: MatchRow): Board {
  return {
    row,
    record: toRecord(fromRecord(JSON.parse(row.record))),
    details: JSON.parse(row.details) as Details,
  };
}

/** In the order of their ids, each under their latest name. */
export function listPeople({ members, results }: Rows, boards: readonly Board[]): OldPerson[] {
  const names = new Map([
    ...results.map(({ user_id }) => [user_id, ''] as const),
    ...members.map(({ user_id, name }) => [user_id, name] as const),
    ...boards
      .flatMap(({ details }) => details.seating?.seats ?? details.player ?? [])
      .map(({ id, name }) => [id, name] as const),
  ]);
  const memberships = Map.groupBy(members, ({ user_id }) => user_id);
  return [...names.keys()].sort().map((id) => ({
    id,
    name: names.get(id) ?? '',
    servers: (memberships.get(id) ?? []).map(({ guild_id, name }) => ({ id: guild_id, name })),
  }));
}

export function listDailies({ results }: Rows, boards: readonly Board[]): Map<string, OldDaily> {
  const dailies = new Map<string, OldDaily>();
  for (const { variant, deal, daily_date: date } of results) {
    if (date !== null)
      dailies.set(nameDaily(variant, date, deal), { variant, date, deal, par: null });
  }
  for (const {
    record: { variant, deal },
    details: { date, ending },
  } of boards) {
    if (date === undefined || deal === undefined) continue;
    const name = nameDaily(variant, date, deal);
    dailies.set(name, { variant, date, deal, par: ending?.par ?? dailies.get(name)?.par ?? null });
  }
  return dailies;
}

function toResult(
  row: ResultRow,
  board: Board | undefined,
  finishedAt: number,
  days: Days,
): OldResult {
  const { match_id: matchId, kind, version, deal, daily_date: date, unreviewed } = row;
  const onBoard = board?.row.version === version ? board.record : null;
  return {
    ...{ matchId, kind, version, deal, finishedAt, reviewed: unreviewed === null },
    firstVersion: onBoard && version - onBoard.moves.length,
    day: date === null ? null : (days.get(nameDaily(row.variant, date, deal)) ?? null),
    record: onBoard,
    result: {
      variant: row.variant,
      jokers: JSON.parse(row.jokers) as Jokers,
      undo: row.undo === 1,
      won: row.won === 1,
      score: row.score,
      longestRun: row.longest_run,
      fresh: row.fresh === 1,
      helped: row.helped === 1,
      shareOfPar: row.share,
    },
  };
}

/**
 * Each user's results, oldest first. 0.1.0 kept their order but not their times, so each is dated
 * as late as it can have been: by its board's last change, and before the next result.
 */
export function groupResults(
  { results, matches }: Rows,
  boards: readonly Board[],
  days: Days,
): Map<string, OldResult[]> {
  const boardsById = new Map(boards.map((board) => [board.row.id, board]));
  const byUser = new Map<string, OldResult[]>();
  let time = (matches.at(-1)?.updated_at ?? Date.now()) + 1;
  for (const row of results.toReversed()) {
    const board = boardsById.get(row.match_id);
    time = Math.min(time - 1, board?.row.updated_at ?? Infinity);
    const theirs = byUser.get(row.user_id) ?? [];
    theirs.push(toResult(row, board, time, days));
    byUser.set(row.user_id, theirs);
  }
  for (const theirs of byUser.values()) theirs.reverse();
  return byUser;
}

/** The API checks the details against their kind. */
export function toOldBoard({ row, record, details }: Board, days: Days): OldBoard {
  const { id, kind, version, channel_id: channelId, updated_at: changedAt } = row;
  const day = details.date && days.get(nameDaily(record.variant, details.date, record.deal));
  return {
    ...details,
    id,
    kind,
    version,
    channelId,
    changedAt,
    record,
    day,
  } as unknown as OldBoard;
}
