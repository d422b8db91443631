import { rulesOf, type RulesSource, type VariantId } from '@longrun/engine';
import { say } from './catalogues/en/tips.ts';

type Tip = 'free-most' | 'lowest-row' | 'longest-run' | 'few-neighbours';

/** Those that won more games, alone and after the ones before them: see docs/benchmarks.md. */
const TIPS: Partial<Record<VariantId, readonly Tip[]>> = {
  tripeaks: ['free-most', 'lowest-row', 'longest-run', 'few-neighbours'],
  golf: ['longest-run', 'lowest-row', 'few-neighbours'],
  'golf-relaxed': ['lowest-row', 'longest-run', 'few-neighbours'],
  'golf-classic': ['lowest-row', 'longest-run', 'few-neighbours'],
};

/** The most useful first. None for rules under which they were not measured. */
export function listTips(source: RulesSource): string[] {
  const { id, house = {}, shape } = rulesOf(source);
  // Scoring does not change which games are won.
  if (Object.keys(house).some((rule) => rule !== 'scoring')) return [];
  return (TIPS[id] ?? []).map((tip) => (tip === 'lowest-row' ? say(tip, { shape }) : say(tip)));
}
