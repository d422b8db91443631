import { cardBack, smallCardFace, type FaceOptions } from '@longrun/art';
import type { Card } from '@longrun/engine';
import { computed, ref, shallowRef, watchEffect, type ComputedRef } from 'vue';
import { loadWhen } from '../shell/load-when.ts';
import { settings } from './settings.ts';

const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
const systemWantsStill = ref(lessMotion.matches);
lessMotion.addEventListener('change', ({ matches }) => (systemWantsStill.value = matches));

/** Whether cards jump to their places without moving. */
export const still: ComputedRef<boolean> = computed(
  () => settings.reducedMotion || systemWantsStill.value,
);

const otherDecks = loadWhen(
  () => settings.largePrint || settings.back !== 'sunrise',
  () => import('./other-decks.ts'),
);

/** Small faces serve until the full ones have come, and for good if they cannot be fetched. */
const drawer = shallowRef(smallCardFace);
let fetching: Promise<unknown> | undefined;

export function drawFace(card: Card | 'joker', form: FaceOptions): string {
  const small = form.compact === true || form.tall === true;
  if (!small && !settings.largePrint) {
    fetching ??= import('./full-faces.ts').then(
      ({ cardFace }) => (drawer.value = cardFace),
      () => undefined,
    );
  }
  const large = settings.largePrint ? otherDecks.value?.largePrintFace : undefined;
  return (large ?? (small ? smallCardFace : drawer.value))(card, {
    ...form,
    fourColour: settings.fourColour,
    highContrast: settings.theme === 'contrast',
  });
}

export function toSvgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function writeBackRule(selector: string, form: FaceOptions): string {
  const options = { ...form, highContrast: settings.theme === 'contrast' };
  const svg = otherDecks.value?.drawBack(settings.back, options) ?? cardBack(options);
  return `${selector}::after { background-image: url("${toSvgAddress(svg)}") }`;
}

export function followAppearance(): void {
  const root = document.documentElement;
  // In a custom property, the back's long address would be parsed again for every card.
  const backs = document.head.appendChild(document.createElement('style'));
  watchEffect(() => {
    root.dataset.theme = settings.theme;
    backs.textContent =
      writeBackRule('.card', {}) +
      writeBackRule('.card.compact', { compact: true }) +
      writeBackRule('.card.tall', { tall: true });
    const table = getComputedStyle(root).getPropertyValue('--table');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', table);
  });
  watchEffect(() => {
    root.classList.toggle('still', still.value);
    root.classList.toggle('left-handed', settings.leftHanded);
  });
}
