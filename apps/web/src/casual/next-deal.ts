import { randomDeal, type VariantId } from '@longrun/engine';
import { askSolver } from '../solver/ask.ts';
import type { Settings } from '../settings/settings.ts';
import STARTERS from 'virtual:starters';

type DealKind = Settings['deals'];

/** Nine digits can be read out over the phone. */
const HIGHEST_DEAL = 999_000_000;

const prepared = new Map<string, number | 'preparing'>();

/** Has the solver find the next such deal now, so that dealing never waits for it. */
export function prepareDeal(variant: VariantId, kind: DealKind): void {
  const key = `${variant} ${kind}`;
  if (kind === 'any' || prepared.has(key)) return;
  prepared.set(key, 'preparing');
  const from = randomDeal(HIGHEST_DEAL);
  askSolver(
    'winnableDeal',
    variant,
    kind === 'winnable' ? { from } : { from, difficulty: kind },
  ).then(
    (deal) => prepared.set(key, deal),
    () => prepared.delete(key),
  );
}

export function takeDeal(variant: VariantId, kind: DealKind): number {
  if (kind === 'any') return randomDeal(HIGHEST_DEAL);
  const key = `${variant} ${kind}`;
  const deal = prepared.get(key);
  if (typeof deal === 'number') {
    prepared.delete(key);
    return deal;
  }
  const starters =
    kind === 'winnable' ? Object.values(STARTERS[variant]).flat() : STARTERS[variant][kind];
  return starters[randomDeal(starters.length) - 1] as number;
}
