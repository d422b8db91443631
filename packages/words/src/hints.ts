import { cardLabel, type View } from '@longrun/engine';
import type { HintDetail } from '@longrun/solver';
import { say } from './catalogues/en/hints.ts';
import { formatList } from './lists.ts';

/** `Play 7♥: it turns up two cards.` */
export function explainHint(detail: HintDetail): string {
  switch (detail.reason) {
    case 'card-starts-long-run':
    case 'card-turns-up':
      return say(detail.reason, { card: cardLabel(detail.card), count: detail.count });
    case 'card-starts-run':
    case 'card-uncovers': {
      const cards = formatList(detail.cards.map(cardLabel));
      return say(detail.reason, { card: cardLabel(detail.card), cards });
    }
    case 'draw-keeps': {
      const cards = formatList(detail.cards.map(cardLabel));
      return say(detail.reason, { cards, count: detail.cards.length });
    }
    case 'draw-odds':
      return say(detail.reason, detail);
    case 'draw-sure':
      return say(detail.reason, detail);
    default:
      return 'card' in detail
        ? say(detail.reason, { card: cardLabel(detail.card) })
        : say(detail.reason);
  }
}

/** Why the coach has no move. A draw or a joker that it turns down would cost points or not help. */
export function explainNoHint({ legalMoves }: View): string {
  if (legalMoves.includes('draw')) return say('stop-before-draw');
  return say(legalMoves.includes('joker') ? 'stop-before-joker' : 'stop-without-move');
}
