import { rulesOf, type RulesSource, type Variant } from '@longrun/engine';
import { say } from './catalogues/en/table.ts';

/** As people count, from 1. Among columns, `place` is the column; elsewhere it runs along the row. */
export type Place = {
  readonly shape: Variant['shape'];
  readonly row: number;
  readonly place: number;
};

export function locateSlot(rules: RulesSource, slot: number): Place {
  const { shape, slots } = rulesOf(rules);
  const row = slots[slot]?.row ?? 0;
  return { shape, row: row + 1, place: slot - slots.findIndex((other) => other.row === row) + 1 };
}

/** `row 4, place 2` or `column 3`. */
export function namePlace(rules: RulesSource, slot: number): string {
  return say('place', locateSlot(rules, slot));
}
