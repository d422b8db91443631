// What a match tells D1. A report is stored with the change that caused it and is safe to repeat,
// so it arrives whatever fails on the way.
import { toRulesChoice, fromRecord, toRecord, view, type GameRecord } from '@longrun/engine';
import { findResult, nameChallengeGame } from '@longrun/match';
import type { Match, Play, Solo, Step } from '@longrun/match';
import type { FinishedGame } from '@longrun/scoring';
import { enterGame, enterResult, setShareOfPar } from '../player/ledger.ts';
import { enterRound, enterStrokes } from '../player/rounds.ts';
import { ANONYMOUS } from './access.ts';

export type Report = { readonly id: string; readonly playerId: string } & (
  | { readonly type: 'entered'; readonly opening: GameRecord; readonly retry: boolean }
  | {
      readonly type: 'finished';
      readonly result: Omit<FinishedGame, 'fresh'>;
      readonly finishedAt: number;
      readonly record: GameRecord;
    }
  | { readonly type: 'finished-round'; readonly strokes: number; readonly finishedAt: number }
  | { readonly type: 'reviewed'; readonly shareOfPar: number }
);

/** The id of one player's part in one game. A game started under /v1/games keeps its own. */
export function nameGame(
  match: Pick<Match, 'id' | 'kind'> & Pick<Solo, 'challenge'>,
  { firstVersion }: Pick<Play, 'firstVersion'>,
  playerId: string,
): string {
  if (match.challenge) return nameChallengeGame(match.challenge, `${match.id}:${firstVersion}`);
  const isFirstOwn = (match.kind === 'solo' || match.kind === 'daily') && firstVersion === 0;
  return isFirstOwn ? match.id : `${match.id}:${firstVersion}:${playerId}`;
}

export function listReports({ match, events }: Step): Report[] {
  return events.flatMap((event): Report[] => {
    if (event.type === 'moved' || event.playerId === ANONYMOUS.id) return [];
    if (event.type === 'finished-round') {
      const { type, playerId, strokes, at: finishedAt } = event;
      const id = nameGame(match, { firstVersion: 0 }, playerId);
      return [{ type, id, playerId, strokes, finishedAt }];
    }
    const { playerId, play } = event;
    const { game, helped, fresh, lastTurn } = play;
    const about = { id: nameGame(match, play, playerId), playerId };
    const record = toRecord(game);
    if (event.type === 'entered') {
      return [{ ...about, type: 'entered', opening: { ...record, moves: [] }, retry: !fresh }];
    }
    const { jokers, undo } = game.setup;
    const { longestRun } = view(game);
    const result = {
      ...toRulesChoice(game.setup),
      jokers,
      undo,
      helped,
      longestRun,
      ...findResult(match, game),
    };
    return [{ ...about, type: 'finished', result, finishedAt: lastTurn.at, record }];
  });
}

/** `disowned`: the player is gone, or has this daily or weekly already. `seen`: they have played these cards. */
export async function deliver(
  db: D1Database,
  match: Match,
  report: Report,
): Promise<'taken' | 'seen' | 'disowned'> {
  if (report.type === 'reviewed') {
    await setShareOfPar(db, report.id, report.shareOfPar);
    return 'taken';
  }
  if (report.type === 'finished') return (await enterResult(db, report)) ? 'taken' : 'disowned';
  if (report.type === 'finished-round')
    return (await enterStrokes(db, report)) ? 'taken' : 'disowned';
  if (match.kind === 'round') return (await enterRound(db, report, match)) ? 'taken' : 'disowned';
  const entered = await enterGame(db, {
    ...{ id: report.id, matchId: match.id, playerId: report.playerId, kind: match.kind },
    variant: report.opening.variant,
    dailyDate: match.kind === 'daily' ? match.date : null,
    opening: fromRecord(report.opening),
    retry: report.retry,
  });
  if (!entered) return 'disowned';
  return entered.fresh ? 'taken' : 'seen';
}
