// A match of one player in the shape that /v1/games gives it.
import type { GameEvent } from '@longrun/engine';
import { viewPlay, type Daily, type PlayView, type Refusal, type Solo } from '@longrun/match';
import { say } from '@longrun/words/match';
import { Problem } from '../problem.ts';
import { ANONYMOUS, type Caller } from './access.ts';
import { refuseCaller, refuseMove } from './refusals.ts';

export interface GameState extends PlayView {
  readonly id: string;
  readonly daily?: { readonly date: string; readonly closesAt: string };
}

export interface MovedState extends GameState {
  readonly events: readonly GameEvent[];
}

export function viewGame(match: Solo | Daily, now: number): GameState {
  const daily = match.kind === 'daily' && {
    daily: { date: match.date, closesAt: new Date(match.closesAt).toISOString() },
  };
  return { id: match.id, ...viewPlay(match, match.play, now), ...daily };
}

export function refuseGameMove(
  refusal: Refusal,
  match: Solo | Daily,
  asked: Caller & { readonly version: number },
  now: number,
): Problem {
  if ('moveIndex' in refusal) return refuseMove(refusal);
  const state = viewGame(match, now);
  if (refusal.code === 'daily-closed') return new Problem(refusal.code, say(refusal.code), state);
  if (refusal.code !== 'stale-version')
    return refuseCaller(asked, match.player.id === ANONYMOUS.id);
  const detail = `The game is at version ${state.version}, not ${asked.version}.`;
  return new Problem(refusal.code, detail, state);
}
