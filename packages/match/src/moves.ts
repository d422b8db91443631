// A request's moves, played all or nothing, with a refusal that says which move it was.
import { GameError, isCard, parseMove, play, view, type Game, type Move } from '@longrun/engine';
import { RefusalError } from './refusal.ts';

function blameMove<Value>(moveIndex: number, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    throw new RefusalError({ code: 'illegal-move', moveIndex, error });
  }
}

export function parseMoves(typed: readonly string[]): Move[] {
  return typed.map((move, index) => blameMove(index, () => parseMove(move)));
}

export function playMoves(game: Game, moves: readonly Move[]): Game {
  return moves.reduce((before, move, index) => blameMove(index, () => play(before, move)), game);
}

/**
 * A refused request costs nothing, so `["draw", "7H"]` would be a free question about the stock.
 * Here, once a request has shown a hidden card, neither its fate nor its error depends on that card.
 */
export function playWithoutPeeking(game: Game, moves: readonly Move[]): Game {
  const { tableau, wastePile } = view(game);
  const seen = new Set([...tableau.map(({ card }) => card), ...wastePile, 'joker']);
  let shown = false;
  return moves.reduce((before, move, moveIndex) => {
    const blind = (): Error => new RefusalError({ code: 'blind-move', moveIndex });
    if (shown) {
      if (isCard(move) && !(seen.has(move) && seen.has(view(before).waste))) throw blind();
      // With the stock gone, the hidden card may decide whether there is still a game to resign.
      if (move === 'resign' && before.stock.length === 0) throw blind();
    }
    try {
      const after = blameMove(moveIndex, () => play(before, move));
      const events = after.events.slice(before.events.length);
      shown ||= events.some(({ type }) => type === 'drew' || type === 'turned');
      return after;
    } catch (error) {
      throw shown && error instanceof RefusalError ? blind() : error;
    }
  }, game);
}
