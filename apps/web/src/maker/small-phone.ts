import { tableGeometry, type TableBox } from '@longrun/art';
import type { Variant } from '@longrun/engine';

/** The room that the tableau has on a screen of 320 by 568 pixels. */
export const SMALL_PHONE: TableBox = { width: 311, height: 244, tapped: true };

/** In pixels: about the width of Relaxed Golf's cards there. */
const FINGER = 40;

/** Whether a finger finds the cards easily on the smallest phone. */
export function isComfortable(rules: Variant): boolean {
  return tableGeometry(rules, SMALL_PHONE).cardWidth >= FINGER;
}
