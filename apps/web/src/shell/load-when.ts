import { say } from '@longrun/words/casual';
import { shallowRef, watch, type ShallowRef } from 'vue';
import { warn } from './warnings.ts';

/** Fetches the code behind a setting once that is on, so that the first table stays small. */
export function loadWhen<T>(
  isWanted: () => boolean,
  load: () => Promise<T>,
): Readonly<ShallowRef<T | undefined>> {
  const loaded = shallowRef<T>();
  watch(
    isWanted,
    (wanted) => {
      if (!wanted || loaded.value) return;
      load().then(
        (part) => (loaded.value = part),
        () => warn(() => say('part-not-loaded')),
      );
    },
    { immediate: true },
  );
  return loaded;
}
