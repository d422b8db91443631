// A board of the 0.1.0 bot as a match.
import { fromRecord } from '@longrun/engine';
import { erasePlayers, UNRECORDED_SERVER } from '@longrun/match';
import type { Daily, Person, Play, Solo, Table } from '@longrun/match';
import { dailyClosesAt } from '@longrun/solver';
import type { OldBoard } from './parts.ts';
import type { Owners } from './people.ts';

export type RestoredMatch = Solo | Daily | Table;

const ERASED = 'erased:';

export function listUsers(board: OldBoard): string[] {
  return board.kind === 'table' ? board.seating.seats.map(({ id }) => id) : [board.player.id];
}

function toPlay(board: OldBoard): Play {
  const game = fromRecord(board.record);
  return {
    game,
    fresh: board.kind === 'daily' || board.fresh,
    helped: board.kind === 'solo' && board.helped,
    firstVersion: board.version - game.moves.length,
    lastTurn: { moves: game.moves.slice(-1), at: board.changedAt },
  };
}

function toMatch(board: OldBoard, owners: Owners): RestoredMatch {
  const toPerson = ({ id: userId, name }: { id: string; name: string }): Person => ({
    ...(owners.get(userId) ?? { id: ERASED + userId, name: '' }),
    discord: { userId, name, serverId: UNRECORDED_SERVER },
  });
  const common = { id: board.id, revision: 0, changedAt: board.changedAt, play: toPlay(board) };
  if (board.kind === 'solo') {
    return { ...common, kind: 'solo', player: toPerson(board.player), source: board.source };
  }
  if (board.kind === 'daily') {
    const { date, par } = board.day;
    return {
      ...common,
      kind: 'daily',
      player: toPerson(board.player),
      date,
      closesAt: dailyClosesAt(date),
      par,
    };
  }
  const { turn, idleSince } = board.seating;
  const seats = board.seating.seats.map(({ points, moved, present, ...user }, index) => ({
    ...toPerson(user),
    ...{ number: index + 1, points, moved, present },
  }));
  return {
    ...{ ...common, kind: 'table', seats, nextSeat: seats.length + 1, removed: [], idleSince },
    ...{ startsAt: board.changedAt, started: true },
    turn: seats.find(({ discord }) => discord?.userId === turn)?.id ?? null,
  };
}

/** Without those who have been erased. Null if that leaves nobody. */
export function restoreMatch(board: OldBoard, owners: Owners): RestoredMatch | null {
  const match = toMatch(board, owners);
  const erased = listUsers(board)
    .filter((id) => !owners.has(id))
    .map((id) => ERASED + id);
  if (erased.length === 0) return match;
  return (erasePlayers(match, erased, Date.now())?.match ?? null) as RestoredMatch | null;
}
