import { variantOf, type TableMove } from '@longrun/engine';
import { schemeOf } from '@longrun/scoring';
import { playableCards } from '../par/position.ts';
import { certainPlan } from './certain-plan.ts';
import { openPlanner } from './open-plan.ts';
import { peaksPlan } from './peaks-plan.ts';
import type { Goal, Plan } from './plan.ts';
import { playOutMoves } from './playouts.ts';
import { isCertain, type Sight } from './sight.ts';

/** Whether just the covered cards are face down, as they are unless a position was typed in. */
function isDealt(sight: Sight): boolean {
  const { variant, tableau, faceDown } = sight;
  return variant.slots.every(({ coveredBy }, slot) => {
    const covered = coveredBy.some((cover) => tableau[cover] ?? faceDown.includes(cover));
    return covered === faceDown.includes(slot) && !(covered && tableau[slot]);
  });
}

export function fairPlan(sight: Sight, goal: Goal): Plan {
  if (isCertain(sight)) return certainPlan(sight, goal);
  const { variant, faceDown, known, stock } = sight;
  const forPoints = goal === 'score' && !schemeOf(variant).winOutranksScore;
  const cards = playableCards(sight);
  if (!forPoints && !variant.house && known.length === 0) {
    if (variant === variantOf('tripeaks') && isDealt(sight)) return peaksPlan(sight);
    if (faceDown.length === 0 && !variant.faceDown && cards.length > 0)
      return openPlanner(sight)(sight);
  }
  const moves: TableMove[] = stock > 0 ? [...cards, 'draw'] : cards;
  if (moves.length === 0) return { moves: forPoints && schemeOf(variant).joker ? [] : ['joker'] };
  if (moves.length === 1) return { moves };
  const ranked = playOutMoves(sight, moves).sort(
    (a, b) => (forPoints ? 0 : b.chance - a.chance) || b.points - a.points,
  );
  return { moves: ranked.slice(0, 1).map(({ move }) => move) };
}
