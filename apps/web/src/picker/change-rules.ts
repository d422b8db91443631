import {
  toRulesChoice,
  listSchemes,
  rulesOf,
  type HouseRules,
  type RulesChoice,
} from '@longrun/engine';

/** The house rules after one change. A scoring that a new layout does not allow is dropped. */
export function changeRules(
  { variant, rules }: RulesChoice,
  change: HouseRules,
): HouseRules | undefined {
  const { scoring, ...others } = { ...rules, ...change };
  const allowed = listSchemes(rulesOf({ variant, rules: others })).find((id) => id === scoring);
  return toRulesChoice({ variant, rules: { ...others, scoring: allowed } }).rules;
}
