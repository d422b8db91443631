import { say } from '@longrun/words/table';
import { watchEffect } from 'vue';

export function usePageTitle(name: () => string): void {
  watchEffect(() => (document.title = say('page-title', { game: name() })));
}
