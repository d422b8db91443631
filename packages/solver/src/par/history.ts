import { MAX_MOVES, newGame, type Game } from '@longrun/engine';
import { schemeOf } from '@longrun/scoring';
import { playMove, toPosition, type Position } from './position.ts';

/** The opening position, then the position after each of the game's moves. */
export function replayPositions(game: Game): Position[] {
  const scheme = schemeOf(game.setup);
  const opening = toPosition(newGame(game.setup));
  const standing = [opening];
  let penalties = 0;
  const later = game.moves.map((move, index) => {
    if (move === 'undo') {
      standing.pop();
      penalties += game.moves[index - 1] === 'undo' ? scheme.repeatedUndo : scheme.undo;
    } else if (move !== 'resign') {
      standing.push(playMove(standing.at(-1) ?? opening, move));
    }
    const position = standing.at(-1) ?? opening;
    const movesLeft = move === 'resign' || position.won ? 0 : MAX_MOVES - index - 1;
    return { ...position, movesLeft, score: position.score + penalties };
  });
  return [opening, ...later];
}
