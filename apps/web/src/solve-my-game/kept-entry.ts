// What has been entered, kept with every tap so that a reload loses nothing.
import { DECK, rulesOf } from '@longrun/engine';
import * as v from 'valibot';
import { shallowRef, type ShallowRef } from 'vue';
import { onStoredElsewhere, readStored, writeStored } from '../storage/local.ts';
import { RulesSchema, VariantSchema } from '../storage/schemas.ts';
import { beginEntry, findWasteCell, RANKS, type Entry } from './entry.ts';

const KEY = 'solve';

export interface SolveState {
  readonly stage: 'choose' | 'enter' | 'follow';
  readonly goal: 'win' | 'score';
  readonly entry: Entry;
}

const RankSchema = v.picklist(RANKS);
const CellIndex = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(DECK.length));

function fitsLayout(entry: Entry): boolean {
  const stock = entry.cells.length - findWasteCell(entry) - 1;
  const cards = entry.cells.filter((cell) => cell !== 'gone').length + entry.buried.length;
  return stock >= 0 && stock <= rulesOf(entry).stock && cards <= DECK.length;
}

const StateSchema = v.object({
  stage: v.picklist(['choose', 'enter', 'follow']),
  goal: v.picklist(['win', 'score']),
  entry: v.pipe(
    v.object({
      variant: VariantSchema,
      rules: v.optional(RulesSchema),
      cells: v.array(v.union([RankSchema, v.picklist(['blank', 'unseen', 'gone'])])),
      buried: v.array(RankSchema),
      steps: v.array(v.union([v.object({ moved: CellIndex }), v.object({ saw: CellIndex })])),
    }),
    v.check((entry) => fitsLayout(entry)),
  ),
});

function readState(): SolveState {
  const stored = readStored<SolveState>(KEY, (data) => v.parse(StateSchema, data));
  return (
    stored ?? { stage: 'choose', goal: 'win', entry: beginEntry({ variant: 'tripeaks' }, false) }
  );
}

const current = shallowRef(readState());

export const kept: Readonly<ShallowRef<SolveState>> = current;

export function keep(change: Partial<SolveState>): void {
  current.value = { ...current.value, ...change };
  writeStored(KEY, current.value);
}

onStoredElsewhere((key) => {
  if (key === KEY) current.value = readState();
});
