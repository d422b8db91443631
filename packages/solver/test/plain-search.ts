// The plainest search that still ends: try every legal move, and remember exact positions that
// failed. It knows none of the solver's pruning rules, so it can check them.
import { fits, MAX_MOVES, rulesOf, view, type Card, type Game } from '@longrun/engine';

export class TooManyPositions extends Error {}

/** Whether the tableau can be cleared from the game's present position. */
export function plainlyWinnable(game: Game, useJokers = false, mostPositions = Infinity): boolean {
  const { status, waste, cardsLeft, jokersLeft } = view(game);
  if (status === 'won' || status === 'lost') return status === 'won';
  const variant = rulesOf(game.setup);
  const tableau = [...game.tableau];
  // The sets of cards left that have failed, by the state of the piles.
  const failed = new Map<number, Set<number>>();
  let failures = 0;

  function wins(layout: number, top: Card | 'joker' | null, drawn: number, used: number): boolean {
    if (layout === 0) return true;
    if (game.moves.length + cardsLeft + drawn + used > MAX_MOVES) return false;
    const piles = (used * 64 + drawn) * 128 + (top?.charCodeAt(0) ?? 0);
    const known = failed.get(piles) ?? new Set();
    if (known.has(layout)) return false;
    failed.set(piles, known);
    for (let slot = 0; slot < tableau.length; slot++) {
      const card = tableau[slot];
      if (!card || variant.slots[slot]!.coveredBy.some((cover) => tableau[cover])) continue;
      if (!fits(variant, card, top)) continue;
      tableau[slot] = null;
      if (wins(layout - 2 ** slot, card, drawn, used)) return true;
      tableau[slot] = card;
    }
    const next = game.stock[drawn];
    if (next && wins(layout, next, drawn + 1, used)) return true;
    const hasJoker = useJokers && (jokersLeft === 'unlimited' || used < jokersLeft);
    if (hasJoker && top !== 'joker' && wins(layout, 'joker', drawn, used + 1)) return true;
    known.add(layout);
    if (++failures > mostPositions) throw new TooManyPositions();
    return false;
  }

  const layout = tableau.reduce((sum, card, slot) => (card ? sum + 2 ** slot : sum), 0);
  return wins(layout, waste, 0, 0);
}
