// What is shown: one screen, and perhaps one dialog over it. A new screen needs a member of
// `Screen`, a component in NamedScreen.vue and an address in links/link.ts.
// Back and reload then work.
import type { Game, RulesChoice, VariantId } from '@longrun/engine';
import { ref, shallowRef, type Ref, type ShallowRef } from 'vue';

/** The fields besides `name` are the props of the screen's component. */
export type Screen =
  | { readonly name: 'casual' }
  | { readonly name: 'daily'; readonly variant: VariantId; readonly date?: string }
  | { readonly name: 'maker' }
  | { readonly name: 'solve' }
  | { readonly name: 'match'; readonly id: string }
  | { readonly name: 'round'; readonly course: string; readonly round: string }
  | { readonly name: 'puzzle' | 'challenge'; readonly id: string }
  | { readonly name: 'review'; readonly game: Game };

export type DialogName =
  | 'picker'
  | 'rules'
  | 'menu'
  | 'settings'
  | 'keys'
  | 'statistics'
  | 'badges'
  | 'dailies'
  | 'courses'
  | 'weekly'
  | 'puzzles'
  | 'challenges'
  | 'calendar'
  | 'devices'
  | 'friends';

export const screen: ShallowRef<Screen> = shallowRef({ name: 'casual' });
/** The screen that this one was opened over, if not the player's own game. */
export const beneath: ShallowRef<Screen | null> = shallowRef(null);
export const dialog: Ref<DialogName | null> = ref(null);

/** Why the link that opened the page cannot be read. */
export const badLink: ShallowRef<Error | null> = shallowRef(null);

/** The code of a `?link=` address, until the devices dialog has taken it. */
export const linkCode: Ref<string | null> = ref(null);

/** Resigns the game on the table. Null unless one is being played. */
export const finishGame: ShallowRef<(() => void) | null> = shallowRef(null);

/** The date of the daily on the table, which after midnight is no longer today's. */
export const playedDate: Ref<string | null> = ref(null);

/** The rules of the race or table on the screen, which its address does not tell. */
export const playedRules: ShallowRef<RulesChoice | null> = shallowRef(null);

/** The rules of the cards on the screen, if it has a table. */
export const tableRules: ShallowRef<RulesChoice | null> = shallowRef(null);

export function show(next: Screen): void {
  screen.value = next;
  beneath.value = dialog.value = null;
}

/** Shows a screen from which `goBack`, or the browser's Back, returns to the present one. */
export function showOver(next: Screen): void {
  const present = screen.value;
  show(next);
  beneath.value = present;
}

export function goBack(): void {
  show(beneath.value ?? { name: 'casual' });
}
