// A game's moves with what the player saw at each. Undos decide which of them are fair to judge.
import { newGame, play, view, type Game, type Move, type View } from '@longrun/engine';

export interface SeenPosition {
  readonly view: View;
  /** The same whenever undos bring the game back here. */
  readonly key: string;
}

export interface Turn {
  readonly move: Move;
  readonly from: SeenPosition;
  readonly to: SeenPosition;
  /** Whether it showed a card that was face down or in the stock. */
  readonly reveals: boolean;
  /** Whether the player had seen, before an undo, a card that was now hidden again. */
  readonly informed: boolean;
  /** Whether no undo took it back. */
  stands: boolean;
  /** Whether it stands, or stood until a new card was seen. Any other was only tried out. */
  committed: boolean;
}

function findPlace(game: Game): SeenPosition {
  const seen = view(game);
  // A resigned game, or one at the limit on moves, offers less than its line alone would.
  return { view: seen, key: `${game.line.join()} ${seen.legalMoves.length}` };
}

function listShown({ view: { tableau, wastePile } }: SeenPosition): string[] {
  const cards = [...tableau.map(({ card }) => card), ...wastePile];
  return cards.filter((card) => card !== null && card !== 'joker');
}

export function listTurns({ setup, moves }: Game): { opening: SeenPosition; turns: Turn[] } {
  let game = newGame(setup);
  const opening = findPlace(game);
  const seen = new Set(listShown(opening));
  const turns: Turn[] = [];
  const standing: Turn[] = [];
  for (const move of moves) {
    const from = turns.at(-1)?.to ?? opening;
    game = play(game, move);
    const to = findPlace(game);
    const [before, now, known] = [listShown(from).length, listShown(to), seen.size];
    const sight = { reveals: now.length > before, informed: known > before };
    const turn = { move, from, to, ...sight, stands: false, committed: false };
    turns.push(turn);
    if (move === 'undo') standing.pop();
    else standing.push(turn);
    for (const card of now) seen.add(card);
    if (seen.size > known) for (const each of standing) each.committed = true;
  }
  for (const turn of standing) turn.stands = turn.committed = true;
  return { opening, turns };
}
