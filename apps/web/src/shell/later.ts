import { say } from '@longrun/words/casual';
import { defineAsyncComponent, type Component } from 'vue';
import { show } from './navigation.ts';
import { warn } from './warnings.ts';

const FIRST_DEAL_MS = 1200;

/** For work that can wait until the cards have landed, and would slow a phone that is dealing them. */
export function afterFirstDeal(work: () => unknown): void {
  setTimeout(work, FIRST_DEAL_MS);
}

/** A component that is fetched when first shown, so that the first table stays small. */
export function loadLater<T extends Component>(load: () => Promise<{ default: T }>): T {
  return defineAsyncComponent<T>({
    loader: load,
    onError(_error, _retry, fail) {
      warn(() => say('part-not-loaded'));
      show({ name: 'casual' });
      fail();
    },
  });
}
