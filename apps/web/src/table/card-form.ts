import type { TableGeometry } from '@longrun/art';

/** In pixels. */
const COMPACT_BELOW = 64;

/** How the cards of a table are drawn. The piles follow the tableau, so that they are one deck. */
export interface CardForm {
  readonly compact?: boolean;
  readonly tall?: boolean;
  readonly fanned?: boolean;
}

export function chooseCardForm({ cardWidth, tall, fanned }: TableGeometry): CardForm {
  return { compact: cardWidth < COMPACT_BELOW, tall, fanned };
}
