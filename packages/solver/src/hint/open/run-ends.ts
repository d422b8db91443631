import { RANKS } from '../../ranks.ts';
import { SLOT_BITS, SLOT_MASK, type Graph } from './graph.ts';
import type { Policy } from './policy.ts';

/** Where a run stands. */
export interface RunStep {
  readonly remnant: number;
  readonly top: number;
  readonly length: number;
  /** The slot just played, and the step from which it was. */
  readonly slot: number;
  readonly before: RunStep | null;
  /** By the policy, with the run's points: of ending here if `isEnd`, else of the best way on. */
  readonly value: number;
  readonly isEnd: boolean;
}

/** The orders of one long run can be thousands. */
const MOST_STEPS = 200;

function valueAt({ values, runs, unit }: Policy, remnant: number, length: number): number {
  return (values[remnant] ?? 0) + (runs[length] ?? 0) * unit;
}

export function startRun(remnant: number, top: number, length: number): RunStep {
  return { remnant, top, length, slot: -1, before: null, value: 0, isEnd: false };
}

/** Ending the run, then each card that can lengthen it. */
export function listSteps(graph: Graph, policy: Policy, before: RunStep): RunStep[] {
  const { starts, plays, cards } = graph;
  const { remnant: from, top: onto, length: run } = before;
  const value = valueAt(policy, from, run);
  const steps: RunStep[] = [
    { remnant: from, top: onto, length: run, slot: -1, before, value, isEnd: true },
  ];
  for (let at = starts[from] ?? 0; at < (starts[from + 1] ?? 0); at++) {
    const slot = (plays[at] ?? 0) & SLOT_MASK;
    const top = policy.ranks[slot] ?? 0;
    if ((((policy.fitting[onto] ?? 0) >> top) & 1) === 0) continue;
    const remnant = (plays[at] ?? 0) >> SLOT_BITS;
    const end = policy.ends[remnant * RANKS + top] ?? 0;
    const value = valueAt(policy, end, run + (cards[from] ?? 0) - (cards[end] ?? 0));
    steps.push({ remnant, top, length: run + 1, slot, before, value, isEnd: false });
  }
  return steps;
}

/** The best few places at which a run can end, best first. Past the first, none is below `floor`. */
export function listEnds(
  graph: Graph,
  policy: Policy,
  start: RunStep,
  most: number,
  floor: (best: number) => number,
): RunStep[] {
  const waiting = [start];
  const ends: RunStep[] = [];
  const taken: number[] = [];
  let least = -Infinity;
  while (ends.length < most && taken.length < MOST_STEPS) {
    // The latest of equals, so that one order of a run is followed to its end before another.
    let best = 0;
    for (let at = 1; at < waiting.length; at++) {
      if ((waiting[at]?.value ?? 0) >= (waiting[best]?.value ?? 0)) best = at;
    }
    const [step] = waiting.splice(best, 1);
    if (!step || step.value < least) break;
    const key = step.remnant * 16 + (step.isEnd ? 15 : step.top);
    if (taken.includes(key)) continue;
    taken.push(key);
    if (!step.isEnd) waiting.push(...listSteps(graph, policy, step));
    else if (ends.push(step) === 1) least = floor(step.value);
  }
  return ends;
}
