import * as v from 'valibot';
import { shallowRef, type ShallowRef } from 'vue';
import { onStoredElsewhere, readStored, removeStored, writeStored } from './local.ts';

export interface StoredValue<Value> {
  /** For screens to follow. */
  readonly shown: Readonly<ShallowRef<Value>>;
  /** From storage, as another tab may have just written it. */
  readonly read: () => Value;
  readonly change: (fields: Partial<Value>) => void;
  readonly forget: () => void;
}

/** An object under one key of localStorage. Where storage is blocked, it lasts as long as the page. */
export function keepStored<Value extends object>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  empty: NoInfer<Value>,
): StoredValue<Value> {
  const load = (): Value | null => readStored(key, (data) => v.parse(schema, data));
  const shown: ShallowRef<Value> = shallowRef(load() ?? empty);
  const read = (): Value => (shown.value = load() ?? shown.value);
  onStoredElsewhere((changed) => {
    if (changed === key) shown.value = load() ?? empty;
  });
  return {
    shown,
    read,
    change(fields) {
      shown.value = { ...read(), ...fields };
      writeStored(key, shown.value);
    },
    forget() {
      removeStored(key);
      shown.value = empty;
    },
  };
}
