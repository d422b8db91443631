import type { TableMove } from '@longrun/engine';
import { COST, type Meter } from '../meter.ts';
import { positionKey, type Position } from '../par/position.ts';
import { planFairly } from './fair-plan.ts';
import { prepareTrials } from './open/kept-trials.ts';
import { HINT_BUDGET, isTriPeaks, ratePeaks } from './peaks/rate-peaks.ts';
import { FOR_THE_WIN } from './rating.ts';
import { isCertain, isFaceUp, listMoves, toSight, type Sight } from './sight.ts';

/** More positions than a game without undos has. Beyond that, each gets less than a full hint. */
const FULL_HINTS = 60;

/** What the trial games of one hint on a face-up tableau take from the meter. */
const TRIALS_COST = 40_000;

interface BetterMove {
  readonly position: Position;
  readonly better: TableMove;
}

/** The sights in `alike` have stocks of one size, so trials on all their cards serve each. */
function findFairMove(
  sight: Sight,
  alike: Sight[],
  budget: number,
  meter: Meter,
): TableMove | undefined {
  if (listMoves(sight).length === 1) return listMoves(sight)[0];
  if (isFaceUp(sight)) {
    const tableau = sight.tableau.map(
      (_, slot) => alike.find((s) => s.tableau[slot])?.tableau[slot] ?? null,
    );
    const trials =
      prepareTrials({ ...sight, tableau, jokers: 0 }, FOR_THE_WIN, meter) ??
      prepareTrials({ ...sight, jokers: 0 }, FOR_THE_WIN, meter);
    meter.left -= trials ? TRIALS_COST : HINT_BUDGET * COST.hint;
  } else if (isTriPeaks(sight) && budget < HINT_BUDGET) {
    meter.left -= budget * COST.hint;
    return ratePeaks(sight, budget)[0]?.moves[0];
  } else {
    meter.left -= HINT_BUDGET * COST.hint;
  }
  return planFairly(sight, 'win').moves[0];
}

/**
 * For each piece of advice on one game, whether it took luck: a hint would not have given it.
 * False where the meter ran out first.
 */
export function judgeHidden(advice: readonly (BetterMove | null)[], meter: Meter): boolean[] {
  const sights = new Map<string, Sight>();
  for (const item of advice) {
    if (item) sights.set(positionKey(item.position), toSight(item.position));
  }
  const uncertain = [...sights]
    .filter(([, sight]) => !isCertain(sight))
    .sort(([, a], [, b]) => b.stock - a.stock);
  const budget = HINT_BUDGET * Math.min(1, FULL_HINTS / uncertain.length);
  const fairMoves = new Map<string, TableMove | undefined>();
  for (const [key, sight] of uncertain) {
    if (meter.left <= 0) break;
    const alike = uncertain.flatMap(([, other]) => (other.stock === sight.stock ? [other] : []));
    fairMoves.set(key, findFairMove(sight, alike, budget, meter));
  }
  return advice.map((item) => {
    const fair = item && fairMoves.get(positionKey(item.position));
    return fair ? fair !== item.better : false;
  });
}
