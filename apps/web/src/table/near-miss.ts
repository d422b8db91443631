import { isCard, type Card, type View } from '@longrun/engine';

/** In pixels. The middle of the narrowest fanned card is further than this from its neighbours. */
const REACH = 6;

/**
 * The card that a tap in a fanned row only just missed. It must be the one card on the table that
 * fits, so that no other card move can have been meant.
 */
export function findNearMiss({ clientX, clientY, detail }: MouseEvent, view: View): Card | null {
  const [only, other] = view.legalMoves.filter(isCard);
  if (!only || other || detail === 0) return null;
  const liesAt = (x: number): boolean =>
    document.elementFromPoint(x, clientY)?.getAttribute('data-move') === only;
  return liesAt(clientX - REACH) || liesAt(clientX + REACH) ? only : null;
}
