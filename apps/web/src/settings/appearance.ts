import { cardBack, cardFace } from '@longrun/art';
import type { Card } from '@longrun/engine';
import { computed, ref, watchEffect, type ComputedRef } from 'vue';
import { settings } from './settings.ts';

const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
const systemWantsStill = ref(lessMotion.matches);
lessMotion.addEventListener('change', ({ matches }) => (systemWantsStill.value = matches));

/** Whether cards jump to their places without moving. */
export const still: ComputedRef<boolean> = computed(
  () => settings.reducedMotion || systemWantsStill.value,
);

export function faceOf(card: Card | 'joker', compact: boolean): string {
  return cardFace(card, {
    compact,
    fourColour: settings.fourColour,
    highContrast: settings.theme === 'contrast',
  });
}

export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function backRule(selector: string, compact: boolean): string {
  const svg = cardBack({ compact, highContrast: settings.theme === 'contrast' });
  return `${selector}::after { background-image: url("${svgAddress(svg)}") }`;
}

export function followAppearance(): void {
  const root = document.documentElement;
  // In a custom property, the back's long address would be parsed again for every card.
  const backs = new CSSStyleSheet();
  document.adoptedStyleSheets = [backs];
  watchEffect(() => {
    root.dataset.theme = settings.theme;
    backs.replaceSync(backRule('.card', false) + backRule('.card.compact', true));
    const table = getComputedStyle(root).getPropertyValue('--table');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', table);
  });
  watchEffect(() => {
    root.classList.toggle('still', still.value);
    root.classList.toggle('left-handed', settings.leftHanded);
  });
}
