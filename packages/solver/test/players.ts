// Fair players to hold hints against. Each sees only the view, and stops by returning nothing.
import { isCard, play, preview, rulesOf, view } from '@longrun/engine';
import type { Card, Game, TableMove, View } from '@longrun/engine';
import { hint } from '../src/hint.ts';

export type Player = (seen: View) => TableMove | undefined;

export const hinted: Player = (seen) => hint(seen)?.move;

/** The first card that fits, else a draw, else a joker. */
export const firstCard: Player = ({ legalMoves }) =>
  legalMoves.find(isCard) ?? legalMoves.find((move) => move === 'draw') ?? legalMoves[0];

/** Runs are followed no further, since without a stock there are millions. */
const LOOKAHEAD = 6;

/** The cards of the best run in sight that starts with `card`, and half as much for each it frees. */
function promise(seen: View, card: Card, depth: number): number {
  const next = preview(seen, card)!;
  const isGone = (slot: number): boolean => next.tableau[slot]!.state === 'empty';
  const slot = seen.tableau.findIndex((shown) => shown.card === card);
  const freed = rulesOf(seen).slots.filter(
    ({ coveredBy }) => coveredBy.includes(slot) && coveredBy.every(isGone),
  );
  const following = depth > 1 ? next.legalMoves.filter(isCard) : [];
  const rest = following.map((other) => promise(next, other, depth - 1));
  return 1 + freed.length / 2 + Math.max(0, ...rest);
}

/** As `firstCard`, but takes the card that starts the most promising run in sight. */
export const greedy: Player = (seen) => {
  const cards = seen.legalMoves.filter(isCard);
  const promises = cards.map((card) => promise(seen, card, LOOKAHEAD));
  return cards[promises.indexOf(Math.max(...promises))] ?? firstCard(seen);
};

/** The game at each of a player's turns, and as the player leaves it. */
export function playOut(start: Game, player: Player): Game[] {
  const games = [start];
  for (let move = player(view(start)); move; move = player(view(games.at(-1)!))) {
    games.push(play(games.at(-1)!, move));
  }
  return games;
}

export function wins(start: Game, player: Player): boolean {
  return view(playOut(start, player).at(-1)!).status === 'won';
}
