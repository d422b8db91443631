// The coach chooses afresh after every draw, so it wins more often than its trials do. How much
// more depends on the draws to come and on how many ways the tableau can go.
import { FOR_THE_WIN, type Rating } from '../rating.ts';
import type { Sight } from '../sight.ts';
import { findRemnant, SLOT_BITS, type Graph } from './graph.ts';
import { prepareTrials } from './kept-trials.ts';

/** Choosing afresh gains more where cards overlap. Fitted on the four main face-up games. */
const FRESH_CHOICE = { overlapping: 0.0033, columns: 0.0013 };

function countRemnantsFrom({ starts, plays }: Graph, root: number): number {
  const reached = new Uint8Array(root + 1);
  let count = 0;
  reached[root] = 1;
  for (let layout = root; layout >= 0; layout--) {
    if (reached[layout] === 0) continue;
    count++;
    for (let at = starts[layout] ?? 0; at < (starts[layout + 1] ?? 0); at++) {
      reached[(plays[at] ?? 0) >> SLOT_BITS] = 1;
    }
  }
  return count;
}

/** Raises the odds of all moves alike. It goes by the best run's end, so it holds along that run. */
export function calibrate(sight: Sight, ratings: Rating[]): Rating[] {
  const graph = prepareTrials(sight, FOR_THE_WIN)?.graph;
  if (!graph) return ratings;
  const played = ratings[0]?.moves ?? [];
  const tableau = sight.tableau.map((card) => (card && played.includes(card) ? null : card));
  const remnants = countRemnantsFrom(graph, findRemnant(graph, { ...sight, tableau }));
  const overlaps = sight.variant.slots.some(({ coveredBy }) => coveredBy.length > 1);
  const rate = overlaps ? FRESH_CHOICE.overlapping : FRESH_CHOICE.columns;
  const gain = 1 + rate * sight.stock * Math.sqrt(Math.sqrt(remnants));
  return ratings.map(({ moves, worth }) => ({
    moves,
    worth: (worth * gain) / (worth * gain + (1 - worth)),
  }));
}
