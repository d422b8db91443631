// Matches of one player: a game of their own, or their attempt at a daily.
import { play as playMove, type Game } from '@longrun/engine';
import { goalProgress } from '@longrun/scoring';
import { beginAttempt, isFinished, withHelp } from './attempt.ts';
import type { Action, Daily, MatchEvent, Play, Solo, Step } from './match.ts';
import { parseMoves, playMoves, playWithoutPeeking } from './moves.ts';
import { isActor, toPerson, type Actor, type Person } from './person.ts';
import { beginPlay, checkVersion, describeMoves, findRepeat } from './play.ts';
import { redeal, resignPlay, withTurn } from './play.ts';
import { RefusalError } from './refusal.ts';

type OwnMatch = Solo | Daily;
type OwnTerms =
  | Pick<Solo, 'kind' | 'source' | 'difficulty' | 'private' | 'challenge'>
  | Pick<Daily, 'kind' | 'date' | 'closesAt' | 'par'>;

function reportEnd({ player }: OwnMatch, before: Play | null, play: Play): MatchEvent[] {
  const ended = isFinished(play) && !(before && isFinished(before));
  return ended ? [{ type: 'finished', playerId: player.id, play }] : [];
}

/** A deal that offers no move at all is over as it begins. */
function reportBeginning(match: OwnMatch): MatchEvent[] {
  const { player, play } = match;
  return [{ type: 'entered', playerId: player.id, play }, ...reportEnd(match, null, play)];
}

export function openOwn(
  id: string,
  player: Person,
  game: Game,
  terms: OwnTerms,
  now: number,
): Step {
  const play = beginPlay(beginAttempt(game, 'challenge' in terms), now);
  const match = { id, revision: 0, changedAt: now, player: toPerson(player), play, ...terms };
  return { match, events: reportBeginning(match) };
}

/** A daily that is unfinished when it closes is resigned as of that moment. */
export function closeDaily(match: Daily, now: number): Step {
  if (now < match.closesAt || isFinished(match.play)) return { match, events: [] };
  const play = resignPlay(match.play, match.closesAt);
  return { match: { ...match, play }, events: reportEnd(match, match.play, play) };
}

function endAtGoal(match: OwnMatch, game: Game): Game {
  const goal = match.kind === 'solo' && match.challenge?.goal;
  const met = goal && goalProgress(game, goal).status === 'met';
  return met && !isFinished({ game }) ? playMove(game, 'resign') : game;
}

function applyMoves(match: OwnMatch, version: number, typed: readonly string[], now: number): Step {
  const moves = parseMoves(typed);
  const repeat =
    findRepeat(match.play, version, moves) ??
    ('challenge' in match && findRepeat(match.play, version, [...moves, 'resign']));
  if (repeat) return { match, events: [repeat] };
  if (match.kind === 'daily' && now >= match.closesAt) throw new RefusalError('daily-closed');
  checkVersion(match.play, version);
  const moved = (match.kind === 'daily' ? playWithoutPeeking : playMoves)(match.play.game, moves);
  const game = endAtGoal(match, moved);
  const play = withTurn(match.play, game, now);
  const events = [describeMoves(match.play.game, game), ...reportEnd(match, match.play, play)];
  return { match: { ...match, play }, events };
}

function dealAgain(solo: Solo, version: number, deal: number | 'retry', now: number): Step {
  checkVersion(solo.play, version);
  if (solo.challenge && deal !== 'retry') throw new RefusalError('not-offered');
  // An untouched game is at its start already.
  if (deal === 'retry' && solo.play.game.moves.length === 0) return { match: solo, events: [] };
  const [left, play] = redeal(solo.play, deal, now);
  const source = deal !== 'retry' && solo.source === 'chosen' ? 'winnable' : solo.source;
  const match = { ...solo, play, source };
  return { match, events: [...reportEnd(solo, solo.play, left), ...reportBeginning(match)] };
}

export function applyToOwn(match: OwnMatch, actor: Actor, action: Action, now: number): Step {
  if (!isActor(match.player, actor)) throw new RefusalError('not-your-game');
  if (action.type === 'move') return applyMoves(match, action.version, action.moves, now);
  if (match.kind === 'solo' && action.type === 'deal') {
    return dealAgain(match, action.version, action.deal, now);
  }
  if (match.kind === 'solo' && action.type === 'hint') {
    const play = withHelp(match.play);
    return { match: play === match.play ? match : { ...match, play }, events: [] };
  }
  throw new RefusalError('not-offered');
}
