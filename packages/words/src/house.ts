import { rulesOf, type Kings, type RulesSource, type SchemeId } from '@longrun/engine';
import { COURSES } from '@longrun/match';
import { say } from './catalogues/en/house.ts';
import { nameHole } from './courses.ts';
import { formatSeries } from './lists.ts';
import { nameVariant } from './names.ts';

/** `Dead`. */
export function nameKings(kings: Kings): string {
  return say(`kings-${kings}`);
}

/** One line for a picker. */
export function summarizeKings(kings: Kings): string {
  return say(`kings-${kings}-note`);
}

/** `Strokes`. */
export function nameScoring(scoring: SchemeId): string {
  return say(`scoring-${scoring}`);
}

/** One line for a picker. */
export function summarizeScoring(scoring: SchemeId): string {
  return say(`scoring-${scoring}-note`);
}

function nameLayout(layout: string, count: number): string {
  const hole = COURSES.flatMap(({ holes }) => holes).find(({ rules }) => rules?.layout === layout);
  return hole ? say('changed-hole', { hole: nameHole(hole.id) }) : say('changed-layout', { count });
}

function listChanges(source: RulesSource): string {
  const { house: { layout, faceDown, kings, scoring } = {}, slots } = rulesOf(source);
  const changes = [
    layout && nameLayout(layout, slots.length),
    faceDown !== undefined && say(faceDown ? 'changed-face-down' : 'changed-face-up'),
    kings && say('changed-kings', { kings }),
    scoring && say('changed-scoring', { scoring: nameScoring(scoring) }),
  ];
  return formatSeries(changes);
}

/** `House rules: face down, dead kings`. Empty without any. */
export function describeHouseRules(source: RulesSource): string {
  const changes = listChanges(source);
  return changes && say('changes', { changes });
}

/** `Golf (face down, dead kings)`, or just `Golf`. */
export function nameGameInFull(source: RulesSource): string {
  const [variant, changes] = [nameVariant(rulesOf(source).id), listChanges(source)];
  return changes ? say('game-and-changes', { variant, changes }) : variant;
}
