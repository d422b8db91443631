import { MAX_MOVES, newGame, play, playAll, view, type Game, type Move } from '@longrun/engine';
import { schemeOf } from '@longrun/scoring';
import { analyse } from '../src/par/analysis.ts';
import { toPosition } from '../src/par/position.ts';
import { seededRandom } from './late-positions.ts';

/** The same position, reached after so much dithering that about `movesLeft` moves remain. */
export function nearLimit(game: Game, movesLeft: number): Game {
  const pairs = Math.floor((MAX_MOVES - game.line.length - movesLeft) / 2);
  const dithering = Array.from({ length: pairs }, (): Move[] => [game.line[0]!, 'undo']).flat();
  return playAll(newGame(game.setup), [...dithering, ...game.line]);
}

/** Up to `moves` moves at random, cards for choice. It undoes often, and whenever it is stuck. */
export function wander(start: Game, seed: number, moves: number, undoShare = 0.2): Game {
  const random = seededRandom(seed);
  let game = start;
  for (let made = 0; made < moves; made++) {
    const { legalMoves, canUndo } = view(game);
    const pick = Math.floor(random() * random() * legalMoves.length);
    const move =
      canUndo && random() < undoShare ? 'undo' : (legalMoves[pick] ?? (canUndo && 'undo'));
    if (!move) break;
    game = play(game, move);
  }
  return game;
}

/** The game played for the most points, whether or not they come with a win. */
export function playedForPoints(game: Game): Game {
  const position = toPosition(game);
  const scheme = { ...schemeOf(game.setup), winOutranksScore: false };
  return playAll(game, [...analyse(position, scheme, undefined).bestLine(position)]);
}

/** The game after so many moves that draw and undo in turn. */
export function dither(start: Game, moves: number): Game {
  return playAll(
    start,
    Array.from({ length: moves }, (_, index) => (index % 2 ? 'undo' : 'draw')),
  );
}
