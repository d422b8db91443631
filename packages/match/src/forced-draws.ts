// Drawing until a card fits, as one step of the referee's.
import { play, view, type Game, type Move } from '@longrun/engine';
import { findHoleJustEnded } from './holes.ts';
import { isRace, type Match } from './match.ts';
import { mustDraw } from './must-draw.ts';
import type { Actor } from './person.ts';
import { countVersion } from './play.ts';
import { RefusalError } from './refusal.ts';
import { requireSeat } from './seats.ts';

/** Until a card fits or the stock runs out. While a card fits already, it is one draw. */
function listDraws(game: Game): Move[] {
  if (!mustDraw(view(game))) return ['draw'];
  const draws: Move[] = [];
  for (let rest = game; mustDraw(view(rest)); rest = play(rest, 'draw')) draws.push('draw');
  return draws;
}

/**
 * The moves that a request to draw until a card fits stands for. They are then judged like any
 * others, so a repeat of the request stands for the draws that it made the first time.
 */
export function planDraws(match: Match, actor: Actor, version: number): readonly Move[] {
  // There a draw passes the turn, so the next one is another player's.
  if (match.kind === 'table') throw new RefusalError('not-offered');
  const own = isRace(match) ? requireSeat(match, actor) : match;
  if (version === countVersion(own.play)) return listDraws(own.play.game);
  const ended = 'kind' in own ? null : findHoleJustEnded(own);
  const { moves } = (ended ?? own.play).lastTurn;
  return moves.length > 0 && moves.every((move) => move === 'draw') ? moves : ['draw'];
}
