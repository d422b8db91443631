import { toRulesChoice, type HouseRules, type RulesChoice, type VariantId } from '@longrun/engine';
import { COURSES } from '@longrun/match';
import { nameHole } from '@longrun/words';

/** The options of a command, as typed. The engine checks them. */
export interface HouseOptions extends Omit<HouseRules, 'faceDown'> {
  readonly facedown?: boolean;
}

/** A hole's name stands for its drawing. */
function findDrawing(typed: string): string {
  const name = typed.trim().toLowerCase();
  const holes = COURSES.flatMap((course) => course.holes);
  return holes.find(({ id }) => nameHole(id).toLowerCase() === name)?.rules?.layout ?? typed;
}

export function chooseRules(variant: VariantId, options: HouseOptions): RulesChoice {
  const { layout, facedown: faceDown, kings, scoring } = options;
  const rules = { layout: layout && findDrawing(layout), faceDown, kings, scoring };
  return toRulesChoice({ variant, rules });
}
