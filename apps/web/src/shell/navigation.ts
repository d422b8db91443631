import type { Game, VariantId } from '@longrun/engine';
import { ref, shallowRef, type Ref, type ShallowRef } from 'vue';

export type Screen =
  | { readonly name: 'casual' }
  | { readonly name: 'daily'; readonly variant: VariantId }
  | { readonly name: 'review'; readonly game: Game };

export type DialogName =
  'picker' | 'rules' | 'menu' | 'settings' | 'keys' | 'statistics' | 'dailies';

export const screen: ShallowRef<Screen> = shallowRef({ name: 'casual' });
export const dialog: Ref<DialogName | null> = ref(null);

/** What is wrong with the link that opened the page. */
export const badLink: Ref<string | null> = ref(null);

/** Resigns the game on the table. Null unless one is being played. */
export const finishGame: ShallowRef<(() => void) | null> = shallowRef(null);

/** The date of the daily on the table, which after midnight is no longer today's. */
export const playedDate: Ref<string | null> = ref(null);

export function show(next: Screen): void {
  screen.value = next;
  dialog.value = null;
}
