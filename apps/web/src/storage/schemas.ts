import { rulesOf, VARIANTS, type HouseRules, type RulesChoice } from '@longrun/engine';
import * as v from 'valibot';

/** The last moment a `Date` can hold. */
const LAST_TIME = 8.64e15;

export const VariantSchema = v.picklist(VARIANTS.map(({ id }) => id));
/** The engine checks them with their variant: see `hasSoundRules`. */
export const RulesSchema = v.custom<HouseRules>((rules) => rules !== null);
export const JokersSchema = v.picklist([0, 1, 'unlimited']);
export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const TimeSchema = v.pipe(CountSchema, v.maxValue(LAST_TIME));

export function hasSoundRules({ variant, rules }: RulesChoice): boolean {
  try {
    rulesOf({ variant, rules });
    return true;
  } catch {
    return false;
  }
}
