// The layout being made. It is stored with its earlier steps, so that Undo works after a reload.
import { toRulesChoice, KINGS, LAYOUT_LIMITS, type Kings, type RulesChoice } from '@longrun/engine';
import * as v from 'valibot';
import { computed, shallowRef, type ComputedRef } from 'vue';
import { onStoredElsewhere, readStored, writeStored } from '../storage/local.ts';
import { BLANK, COLUMNS, listCards, type Grid } from './grid.ts';

export interface Draft {
  readonly grid: Grid;
  readonly faceDown: boolean;
  readonly kings: Kings;
}

const KEY = 'layout';
const MOST_STEPS = 100;
const FIRST: Draft = { grid: BLANK, faceDown: false, kings: 'wrap' };

const RowSchema = v.pipe(v.string(), v.length(COLUMNS), v.regex(/^(?!.*##)[#.]*$/));
const DraftSchema = v.object({
  grid: v.pipe(
    v.array(RowSchema),
    v.length(BLANK.length),
    v.check((grid) => listCards(grid).length <= LAYOUT_LIMITS.mostCards),
  ),
  faceDown: v.boolean(),
  kings: v.picklist(KINGS),
});
const StoredSchema = v.object({ steps: v.array(DraftSchema) });

function readSteps(): readonly Draft[] {
  return readStored(KEY, (data) => v.parse(StoredSchema, data).steps) ?? [FIRST];
}

/** The newest last. */
const steps = shallowRef(readSteps());
onStoredElsewhere((key) => {
  if (key === KEY) steps.value = readSteps();
});

function keepSteps(kept: readonly Draft[]): void {
  steps.value = kept;
  writeStored(KEY, { steps: kept });
}

export const draft: ComputedRef<Draft> = computed(() => steps.value.at(-1) ?? FIRST);
export const canUndo: ComputedRef<boolean> = computed(() => steps.value.length > 1);

/** Null until there are enough cards. It plays and scores as Tri Peaks does. */
export const draftChoice: ComputedRef<RulesChoice | null> = computed(() => {
  const { grid, faceDown, kings } = draft.value;
  if (listCards(grid).length < LAYOUT_LIMITS.fewestCards) return null;
  const variant = faceDown ? 'tripeaks' : 'tripeaks-open';
  return toRulesChoice({ variant, rules: { layout: grid.join('\n'), kings } });
});

export function changeDraft(change: Partial<Draft>): void {
  keepSteps([...steps.value.slice(1 - MOST_STEPS), { ...draft.value, ...change }]);
}

export function undoChange(): void {
  if (canUndo.value) keepSteps(steps.value.slice(0, -1));
}
