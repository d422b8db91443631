import type { RulesSource } from '@longrun/engine';
import { countsStrokes } from '@longrun/scoring';
import { say } from '@longrun/words/discord';

/** `Score **1,240**` or `Strokes **7**`. */
export function writeScoreFigure(rules: RulesSource, total: number): string {
  return countsStrokes(rules)
    ? say('figure-strokes', { strokes: 0 - total })
    : say('figure-score', { points: total });
}
