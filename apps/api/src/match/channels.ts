// Keeps the Discord messages of a table or a race up to date. Changes are gathered for a moment,
// so that a busy race costs one write and one edit every two seconds, and never delays a move.
import { findStatus, isRace, viewMatch, type Actor, type Match } from '@longrun/match';
import { database } from '../database.ts';
import { announceFromWorker, isWorkerTheBot } from '../discord/news/announce.ts';
import { claimMatchNews, markPostsDue, type Change } from '../discord/news/posts.ts';
import type { Env } from '../env.ts';

const GATHER_MS = { table: 500, race: 2000 };

/** What the channels that show a match have yet to be told, and when. */
export interface ChannelNews {
  readonly change: Change;
  readonly dueAt: number;
}

/** A press on a table's own board redraws it, so only a new turn is news. */
export function findChange(before: Match, after: Match, actor: Actor | undefined): Change | null {
  // A rematch takes the message over, and the old race must not be drawn on it again.
  if (isRace(before) && isRace(after) && before.rematch !== after.rematch) return null;
  if (before.kind !== 'table' || after.kind !== 'table') return 'redraw';
  if (!before.started || !actor?.discord) return 'redraw';
  const outline = (table: typeof before): string =>
    [table.turn, findStatus(table), table.play.firstVersion].join();
  return outline(before) === outline(after) ? null : 'turn';
}

export function addChange(earlier: ChannelNews | null, change: Change, match: Match): ChannelNews {
  return {
    change: earlier?.change === 'redraw' ? 'redraw' : change,
    dueAt: earlier?.dueAt ?? Date.now() + GATHER_MS[isRace(match) ? 'race' : 'table'],
  };
}

/** True if no update is left to send. A gateway bot sends its own, so they are only marked as due. */
export async function tellChannels(env: Env, match: Match, change: Change): Promise<boolean> {
  const db = await database(env);
  if (!(await markPostsDue(db, match.id, change)) || !isWorkerTheBot(env)) return true;
  const read = (_id: string, viewer: Actor) =>
    Promise.resolve(viewMatch(match, viewer, Date.now()));
  const matches = await claimMatchNews(db, match.id, read);
  return !(await announceFromWorker(env, { matches, dailies: [] }));
}
