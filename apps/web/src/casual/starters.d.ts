// Made by tools/starters-plugin.ts at each build.
declare module 'virtual:starters' {
  import type { VariantId } from '@longrun/engine';
  import type { Difficulty } from '@longrun/solver';

  /** Deals that open with a card to play, and that following the hints wins. */
  export const FIRST_DEALS: Record<VariantId, number>;
  /** From the first deal to the first starter, and from each starter to the next. */
  export const STARTER_GAPS: Record<VariantId, Record<Difficulty, number[]>>;
}
