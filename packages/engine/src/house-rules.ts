// The rules in force: a variant's own, with whatever the house has changed.
import { DECK } from './card.ts';
import { parseDrawing } from './drawing.ts';
import { clipValue } from './error.ts';
import { makeLayout } from './layout.ts';
import { badRules } from './rules-fault.ts';
import { KINGS, SCHEME_IDS, variantOf } from './variant.ts';
import type { Kings, SchemeId, Variant, VariantId } from './variant.ts';

/** Each overrides the variant's own. */
export interface HouseRules {
  /** A drawing: a line for each row, `#` for a card, and a dot or a space for half a card's gap. */
  readonly layout?: string | undefined;
  readonly faceDown?: boolean | undefined;
  readonly kings?: Kings | undefined;
  readonly scoring?: SchemeId | undefined;
}

/** A variant and its house rules. A setup, a record and a view all have these fields. */
export interface RulesChoice {
  readonly variant: VariantId;
  readonly rules?: HouseRules | undefined;
}

/** Anything that tells the rules. A bare id means the variant's own. */
export type RulesSource = VariantId | RulesChoice | Variant;

const RULE_NAMES = ['layout', 'faceDown', 'kings', 'scoring'];
const PEAK_SCHEMES: readonly SchemeId[] = ['hogue', 'arcade'];
const MOST_REMEMBERED = 256;

/** Checked rules by their `house` object, which is frozen and so needs no second check. */
const checked = new WeakMap<object, Variant>();
/** Equal rules give the same object, so that others can keep tables by it. */
const byKey = new Map<string, Variant>();

function checkChoice<Value extends string>(
  reason: 'bad-kings' | 'bad-scoring',
  given: unknown,
  known: readonly Value[],
): Value {
  const value = known.find((each) => each === given);
  if (value) return value;
  throw badRules({ reason, given: clipValue(given), known });
}

/** Only what differs from the variant, in one order and one spelling. */
function findChanges(variant: Variant, given: unknown): HouseRules {
  if (typeof given !== 'object' || Array.isArray(given))
    throw badRules({ reason: 'rules-not-object', given: clipValue(given) });
  const named = Object.entries(given ?? {}).filter(([, value]) => value !== undefined);
  const [unknown] = named.find(([name]) => !RULE_NAMES.includes(name)) ?? [];
  if (unknown !== undefined)
    throw badRules({ reason: 'unknown-rule', given: clipValue(unknown), known: RULE_NAMES });
  if (named.length > 0 && variant.stock === 0)
    throw badRules({ reason: 'takes-no-rules', variant: variant.id });

  const wanted: Partial<Record<keyof HouseRules, unknown>> = Object.fromEntries(named);
  const { faceDown = variant.faceDown } = wanted;
  if (typeof faceDown !== 'boolean')
    throw badRules({ reason: 'bad-face-down', given: clipValue(faceDown) });
  const layout = wanted.layout === undefined ? variant.drawing : parseDrawing(wanted.layout);
  const kings = checkChoice('bad-kings', wanted.kings ?? variant.kings, KINGS);
  const scoring = checkChoice('bad-scoring', wanted.scoring ?? variant.scheme, SCHEME_IDS);
  return {
    ...(layout !== variant.drawing && { layout }),
    ...(faceDown !== variant.faceDown && { faceDown }),
    ...(kings !== variant.kings && { kings }),
    ...(scoring !== variant.scheme && { scoring }),
  };
}

function applyChanges(variant: Variant, house: HouseRules): Variant {
  const { faceDown = variant.faceDown, kings = variant.kings, scoring = variant.scheme } = house;
  const layout = house.layout === undefined ? variant : makeLayout(house.layout);
  if (!listSchemes(layout).includes(scoring))
    throw badRules({ reason: 'needs-three-peaks', scoring, found: layout.tops.length });
  const stock = DECK.length - layout.slots.length - 1;
  const wrap = kings === 'wrap';
  return { ...variant, ...layout, faceDown, kings, wrap, stock, scheme: scoring, house };
}

function writeKey(variant: VariantId, house: HouseRules | undefined): string {
  return house ? `${variant} ${JSON.stringify(house)}` : variant;
}

/** The scorings that a layout can be played with. */
export function listSchemes({ tops }: Pick<Variant, 'tops'>): SchemeId[] {
  return SCHEME_IDS.filter((id) => tops.length === 3 || !PEAK_SCHEMES.includes(id));
}

/** The rules in force, checked. Under house rules, `id` and `name` are still the variant's. */
export function rulesOf(source: RulesSource): Variant {
  if (typeof source !== 'object' || (source as unknown) === null)
    return variantOf(source as string);
  if ('slots' in source) return source;
  const variant = variantOf(source.variant);
  if (source.rules === undefined) return variant;
  const known = checked.get(source.rules);
  if (known?.id === variant.id) return known;

  const house = Object.freeze(findChanges(variant, source.rules));
  if (Object.keys(house).length === 0) return variant;
  const key = writeKey(variant.id, house);
  const rules = byKey.get(key) ?? applyChanges(variant, house);
  if (byKey.size >= MOST_REMEMBERED) byKey.clear();
  byKey.set(key, rules);
  checked.set(rules.house ?? house, rules);
  return rules;
}

/** Just the variant and its house rules, if there are any, to store or to pass on. */
export function toRulesChoice(source: RulesSource): RulesChoice {
  const { id: variant, house } = rulesOf(source);
  return house ? { variant, rules: house } : { variant };
}

/** Equal for equal rules, however they were typed. Without house rules it is the variant's id. */
export function rulesKey(source: RulesSource): string {
  const { id, house } = rulesOf(source);
  return writeKey(id, house);
}
