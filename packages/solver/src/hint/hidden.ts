import type { TableMove } from '@longrun/engine';
import { COST, type Meter } from '../par/meter.ts';
import { playableCards, positionKey, type Position } from '../par/position.ts';
import { openPlanner } from './open-plan.ts';
import { HINT_BUDGET, peaksPlan } from './peaks-plan.ts';
import { isCertain, sightOfPosition, type Sight } from './sight.ts';

/** More positions than a game without undos has. Beyond that, each gets less than a full hint. */
const FULL_HINTS = 60;

interface Advice {
  readonly position: Position;
  readonly better: TableMove;
}

type Entry = readonly [key: string, sight: Sight];

function* peaksMoves(
  entries: readonly Entry[],
  meter: Meter,
): Generator<[string, TableMove | undefined]> {
  const budget = HINT_BUDGET * Math.min(1, FULL_HINTS / entries.length);
  for (const [key, sight] of entries) {
    if (meter.left <= 0) return;
    meter.left -= budget * COST.hint;
    yield [key, peaksPlan(sight, budget).moves[0]];
  }
}

/** One forecast serves all positions of a game that have the same number of cards in the stock. */
function* openMoves(
  entries: readonly Entry[],
  meter: Meter,
): Generator<[string, TableMove | undefined]> {
  for (const size of new Set(entries.map(([, { stock }]) => stock))) {
    if (meter.left <= 0) return;
    const alike = entries.filter(([, { stock }]) => stock === size);
    const widest = alike
      .map(([, sight]) => sight)
      .reduce((all, { tableau }) => ({
        ...all,
        tableau: tableau.map((card, slot) => card ?? all.tableau[slot] ?? null),
      }));
    let plan: ReturnType<typeof openPlanner> | undefined;
    for (const [key, sight] of alike) {
      const mustDraw = playableCards(sight).length === 0;
      yield [key, mustDraw ? 'draw' : (plan ??= openPlanner(widest, meter))(sight).moves[0]];
    }
  }
}

/**
 * For each piece of advice on one game, whether it took luck: a hint would not have given it.
 * False where the meter ran out first.
 */
export function judgeHidden(advice: readonly (Advice | null)[], meter: Meter): boolean[] {
  const sights = new Map<string, Sight>();
  for (const item of advice) {
    if (item) sights.set(positionKey(item.position), sightOfPosition(item.position));
  }
  const uncertain = [...sights].filter(([, sight]) => !isCertain(sight));
  const fairMoves = new Map([
    ...peaksMoves(
      uncertain.filter(([, { faceDown }]) => faceDown.length > 0),
      meter,
    ),
    ...openMoves(
      uncertain.filter(([, { faceDown }]) => faceDown.length === 0),
      meter,
    ),
  ]);
  return advice.map((item) => {
    const fair = item && fairMoves.get(positionKey(item.position));
    return fair ? fair !== item.better : false;
  });
}
