import { toRulesChoice, type HouseRules, type RulesChoice, type VariantId } from '@longrun/engine';
import { COURSES } from '@longrun/match';
import { nameHole } from '@longrun/words';
import { writeIn, type Locales } from '../language.ts';

/** The options of a command, as typed. The engine checks them. */
export interface HouseOptions extends Omit<HouseRules, 'faceDown'> {
  readonly facedown?: boolean;
}

/** A hole's name stands for its drawing, in any language that the caller may have read it in. */
function findDrawing(typed: string, { personal, shared }: Locales): string {
  const name = typed.trim().toLowerCase();
  const holes = COURSES.flatMap((course) => course.holes);
  const [hole] = [personal, shared, 'en'].flatMap((locale) =>
    writeIn(locale, () => holes.filter(({ id }) => nameHole(id).toLowerCase() === name)),
  );
  return hole?.rules?.layout ?? typed;
}

export function chooseRules(
  variant: VariantId,
  options: HouseOptions,
  locales: Locales,
): RulesChoice {
  const { layout, facedown: faceDown, kings, scoring } = options;
  const rules = { layout: layout && findDrawing(layout, locales), faceDown, kings, scoring };
  return toRulesChoice({ variant, rules });
}
