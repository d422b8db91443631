import type { Scheme } from '@longrun/scoring';
import { isOpen } from '../../par/arena.ts';
import { COST, type Meter } from '../../meter.ts';
import type { Sight } from '../sight.ts';
import { buildGraph, findRemnant } from './graph.ts';
import { Trials } from './trials.ts';

interface KeptTrials {
  readonly sight: Sight;
  readonly scheme: Scheme;
  readonly trials: Trials;
}

let kept: KeptTrials | undefined;

function canServe(
  { sight: root, scheme, trials }: KeptTrials,
  sight: Sight,
  wanted: Scheme,
): boolean {
  return (
    isOpen(trials.graph.arena) &&
    scheme === wanted &&
    root.variant === sight.variant &&
    root.stock === sight.stock &&
    (root.jokers === Infinity) === (sight.jokers === Infinity) &&
    root.unseen.join() === sight.unseen.join() &&
    sight.tableau.every((card, slot) => !card || card === root.tableau[slot]) &&
    findRemnant(trials.graph, sight) >= 0
  );
}

/**
 * The trials are kept until the next draw. Nothing in them depends on the tableau they were made
 * for, so they answer for what is left of it exactly as new ones would. Null if it is too large.
 */
export function prepareTrials(sight: Sight, scheme: Scheme, meter?: Meter): Trials | null {
  if (kept && canServe(kept, sight, scheme)) return kept.trials;
  const graph = buildGraph(sight, scheme);
  if (!graph) return null;
  if (meter) meter.left -= graph.count * COST.forecast;
  kept = { sight, scheme, trials: new Trials(graph, sight, scheme) };
  return kept.trials;
}
