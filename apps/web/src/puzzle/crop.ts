import { LAYOUT_LIMITS, rulesOf, type Game, type View } from '@longrun/engine';

/**
 * A view without the bottom rows that were empty when the puzzle began, so that the cards are
 * larger and stand in the middle. Slots are numbered from the top, so the others keep their numbers.
 */
export function cropView(view: View, opening: Game): View {
  const { slots, drawing } = rulesOf(view);
  const last = opening.tableau.findLastIndex((card) => card !== null);
  const rows = (slots[Math.max(last, LAYOUT_LIMITS.fewestCards - 1)]?.row ?? 0) + 1;
  return {
    ...view,
    rules: { layout: drawing.split('\n').slice(0, rows).join('\n') },
    tableau: view.tableau.slice(0, slots.filter(({ row }) => row < rows).length),
  };
}
