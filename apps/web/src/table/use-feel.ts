import { shallowRef, type ShallowRef } from 'vue';
import type * as Feel from '../feel/feel.ts';
import { settings } from '../settings/settings.ts';
import { afterFirstDeal } from '../shell/later.ts';

const feel = shallowRef<typeof Feel>();

function fetchFeel(): void {
  // A game can be played without it, and the next table asks again.
  import('../feel/feel.ts').then(
    (part) => (feel.value = part),
    () => undefined,
  );
}

/** The show, the sounds and the automatic draw, once they have loaded. */
export function useFeel(): Readonly<ShallowRef<typeof Feel | undefined>> {
  if (settings.sounds || settings.autoDraw) fetchFeel();
  else afterFirstDeal(fetchFeel);
  return feel;
}
