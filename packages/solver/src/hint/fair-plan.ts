import { variantOf } from '@longrun/engine';
import { playableCards } from '../par/position.ts';
import { certainPlan } from './certain-plan.ts';
import { openPlanner } from './open-plan.ts';
import { peaksPlan } from './peaks-plan.ts';
import type { Plan } from './plan.ts';
import { isCertain, type Sight } from './sight.ts';

export function fairPlan(sight: Sight): Plan {
  if (isCertain(sight)) return certainPlan(sight);
  if (sight.faceDown.length > 0) {
    const isTriPeaks =
      sight.variant.drawing === variantOf('tripeaks').drawing && sight.variant.wrap;
    if (isTriPeaks) return peaksPlan(sight);
    return { moves: [playableCards(sight).at(-1) ?? (sight.stock > 0 ? 'draw' : 'joker')] };
  }
  return playableCards(sight).length > 0 ? openPlanner(sight)(sight) : { moves: ['draw'] };
}
