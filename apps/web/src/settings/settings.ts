import { toRulesChoice, type RulesChoice, type VariantId } from '@longrun/engine';
import * as v from 'valibot';
import { reactive } from 'vue';
import { onStoredElsewhere, readStored, writeStored } from '../storage/local.ts';
import {
  CountSchema,
  hasSoundRules,
  JokersSchema,
  RulesSchema,
  VariantSchema,
} from '../storage/schemas.ts';
import { chooseVersion } from '../storage/versions.ts';

const KEY = 'settings';
const flag = (initial: boolean): v.OptionalSchema<v.BooleanSchema<undefined>, boolean> =>
  v.optional(v.boolean(), initial);

// Every field has a default, so that a later release can add one without a new version.
const SettingsSchema = v.object({
  /** Empty, or one that this release lacks, to follow the browser. */
  language: v.optional(v.string(), ''),
  theme: v.optional(v.picklist(['felt', 'light', 'dark', 'contrast']), 'felt'),
  fourColour: flag(false),
  leftHanded: flag(false),
  markPlayable: flag(false),
  largePrint: flag(false),
  back: v.optional(v.string(), 'sunrise'),
  sounds: flag(false),
  soundsOffered: flag(false),
  volume: v.optional(CountSchema, 70),
  vibration: flag(true),
  autoDraw: flag(false),
  reducedMotion: flag(false),
  calm: flag(false),
  lostNotice: flag(false),
  shortcuts: flag(true),
  tutorialDone: flag(false),
  variant: v.optional(VariantSchema, 'tripeaks'),
  jokers: v.optional(v.record(VariantSchema, JokersSchema), {}),
  rules: v.optional(v.record(VariantSchema, v.optional(RulesSchema)), {}),
  undo: flag(true),
  deals: v.optional(v.picklist(['winnable', 'easy', 'medium', 'hard', 'any']), 'winnable'),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

/** Release 0.1.0 stored `tutorialDone` as `coached`. */
function parseSettings(data: unknown): Settings {
  const { coached, ...rest } = data as Record<string, unknown>;
  return v.parse(SettingsSchema, { tutorialDone: coached, ...rest });
}

function readSettings(): Settings | null {
  return readStored(KEY, parseSettings);
}

const current = reactive(readSettings() ?? v.parse(SettingsSchema, {}));

export const settings: Readonly<Settings> = current;

export function changeSettings(change: Partial<Settings>): void {
  const { variant, jokers } = Object.assign(current, change);
  const named = [variant, ...(Object.keys(jokers) as VariantId[])];
  writeStored(KEY, current, chooseVersion(named.map((id) => ({ variant: id }))));
}

/** A variant with the house rules that were last chosen for it. */
export function recallRules(variant: VariantId): RulesChoice {
  const choice = { variant, rules: current.rules[variant] };
  return hasSoundRules(choice) ? toRulesChoice(choice) : { variant };
}

onStoredElsewhere((key) => {
  if (key === KEY) Object.assign(current, readSettings());
});
