import { VARIANTS } from '@longrun/engine';

/** With every card known, Open Tri Peaks is Tri Peaks, so the slow searches need try only one. */
export const DISTINCT_VARIANTS = VARIANTS.filter(({ id }) => id !== 'tripeaks-open');
