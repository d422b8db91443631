// How 0.1.0 stored a game: its setup under one key, and a key for each request of moves.
import { fromRecord, type GameRecord, type Move } from '@longrun/engine';
import { isFinished, type Match } from '@longrun/match';
import type { Par } from '@longrun/scoring';
import { dailyClosesAt } from '@longrun/solver';
import { ANONYMOUS } from './access.ts';
import { listReports } from './reports.ts';
import type { SavedMatch } from './saved-match.ts';

const TURN = 'turn:';

export interface Opening {
  readonly id: string;
  readonly record: GameRecord;
  readonly tokenHash: string;
  readonly playerId: string | null;
  readonly daily: { readonly date: string; readonly par: Par } | null;
}

export interface Format1Row extends Opening {
  readonly format: number;
  readonly startedAt: number;
  readonly helped: boolean;
  /** Whether D1 is known to have the result. */
  readonly reported: boolean;
}

interface Turn {
  readonly moves: readonly Move[];
  readonly at: number;
}

export function readFormat1(wrapper: Format1Row, storage: DurableObjectStorage): SavedMatch {
  const { id, record, tokenHash, playerId, daily, helped } = wrapper;
  const turns = Array.from(storage.kv.list<Turn>({ prefix: TURN }), ([, turn]) => turn);
  const game = fromRecord({ ...record, moves: turns.flatMap(({ moves }) => moves) });
  const lastTurn = turns.at(-1) ?? { moves: [], at: wrapper.startedAt };
  // D1 knows whether the game is fresh, and a result goes by what it knows.
  const play = { game, fresh: true, helped, firstVersion: 0, lastTurn };
  const player = playerId === null ? ANONYMOUS : { id: playerId, name: '' };
  const own = { id, revision: turns.length, changedAt: lastTurn.at, player, play };
  const match: Match = daily
    ? { ...own, kind: 'daily', ...daily, closesAt: dailyClosesAt(daily.date) }
    : { ...own, kind: 'solo', source: 'random' };
  const unreported = isFinished(play) && !wrapper.reported;
  const events = unreported ? [{ type: 'finished' as const, playerId: player.id, play }] : [];
  return { match, tokenHash, kept: 'once-over', reports: listReports({ match, events }) };
}

export function eraseTurns(storage: DurableObjectStorage): void {
  for (const [key] of [...storage.kv.list({ prefix: TURN })]) storage.kv.delete(key);
}
