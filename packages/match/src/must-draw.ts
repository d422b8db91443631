import { isCard, type View } from '@longrun/engine';

/** Whether no card fits and there is one to draw. A joker or an undo may still be on offer. */
export function mustDraw({ legalMoves }: Pick<View, 'legalMoves'>): boolean {
  return legalMoves.includes('draw') && !legalMoves.some(isCard);
}
