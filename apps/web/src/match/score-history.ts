import { newGame, play, type Game } from '@longrun/engine';
import { score } from '@longrun/scoring';

/** At the deal, and after each move. A game for strokes does not start at 0. */
export function listScores({ setup, moves }: Game): number[] {
  let game = newGame(setup);
  const games = [game, ...moves.map((move) => (game = play(game, move)))];
  return games.map((each) => score(each).total);
}
