// The exact chance that a fair player wins after each move, by trying every unseen card wherever
// one is turned. It reads only the view and shares nothing with hints. For endings only.
import { DECK, fits, rulesOf, type Card, type TableMove, type View } from '@longrun/engine';

interface Ending {
  readonly tableau: readonly (Card | 'face-down' | null)[];
  readonly unseen: readonly Card[];
  readonly top: Card | 'joker' | null;
  readonly stock: number;
  readonly jokers: number;
}

export function plainChances(view: View): Map<TableMove, number> {
  const variant = rulesOf(view);
  const known = new Map<string, number>();
  const isExposed = ({ tableau }: Ending, slot: number): boolean =>
    variant.slots[slot]!.coveredBy.every((cover) => !tableau[cover]);

  function turning(ending: Ending, place: (card: Card) => Partial<Ending>): number {
    const chances = ending.unseen.map((card) =>
      chance({ ...ending, ...place(card), unseen: ending.unseen.filter((rest) => rest !== card) }),
    );
    return chances.reduce((sum, value) => sum + value) / chances.length;
  }

  function after(ending: Ending, move: TableMove): number {
    if (move === 'draw') return turning(ending, (top) => ({ top, stock: ending.stock - 1 }));
    if (move === 'joker') return chance({ ...ending, top: move, jokers: ending.jokers - 1 });
    const tableau = ending.tableau.map((card) => (card === move ? null : card));
    return chance({ ...ending, tableau, top: move });
  }

  function chance(ending: Ending): number {
    const { tableau, top, stock, jokers } = ending;
    if (tableau.every((card) => !card)) return 1;
    const due = tableau.findIndex((card, slot) => card === 'face-down' && isExposed(ending, slot));
    if (due >= 0) return turning(ending, (card) => ({ tableau: tableau.with(due, card) }));
    const key = JSON.stringify(ending);
    if (!known.has(key)) {
      const moves: TableMove[] = tableau.filter(
        (card, slot): card is Card =>
          card !== null &&
          card !== 'face-down' &&
          isExposed(ending, slot) &&
          fits(variant, card, top),
      );
      if (stock > 0) moves.push('draw');
      if (jokers > 0 && top !== 'joker') moves.push('joker');
      known.set(key, Math.max(0, ...moves.map((move) => after(ending, move))));
    }
    return known.get(key)!;
  }

  const seen = [...view.tableau.map(({ card }) => card), ...view.wastePile];
  const now: Ending = {
    tableau: view.tableau.map(({ state, card }) => (state === 'face-down' ? state : card)),
    unseen: DECK.filter((card) => !seen.includes(card)),
    top: view.waste,
    stock: view.stock,
    jokers: view.jokersLeft === 'unlimited' ? Infinity : view.jokersLeft,
  };
  return new Map(view.legalMoves.map((move) => [move, after(now, move)]));
}
