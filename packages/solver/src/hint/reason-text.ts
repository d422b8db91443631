// The English of `Hint.reason`, for programs that use the solver alone.
import { cardLabel, type Card } from '@longrun/engine';
import type { HintDetail } from './reason.ts';

const FIXED_CLAUSES = {
  'card-wins': 'it wins the game',
  'card-leads-to-win': 'you can win from there',
  'card-leads-to-win-with-joker': 'with a joker later, you can win from there',
  'card-clears-peak': 'it clears a peak',
  'card-clears-column': 'it clears a column',
  'card-only': 'it is the only card that fits',
  'card-scores': 'it adds to your score',
  'card-promising': 'it looks the most promising of the cards that fit',
  'draw-leads-to-win': 'you can win from there',
  'draw-leads-to-win-with-joker': 'you can win from there, with a joker later',
  'draw-keeps-many': 'the cards that fit may be worth more later, so leave them for now',
  'draw-nothing-fits': 'no card fits',
  'joker-leads-to-win': 'you can win from there',
  'joker-leads-to-win-with-joker': 'with another later, you can win from there',
  'joker-scores': 'the game cannot be won, but it adds to your score',
  'joker-only': 'no card fits and the stock is empty',
  'joker-pays': 'it looks like the best move for your score',
  'joker-promising': 'it looks like your best chance to win',
};

const LIST = /* @__PURE__ */ new Intl.ListFormat('en-GB');

function listCards(cards: readonly Card[]): string {
  return LIST.format(cards.map(cardLabel));
}

function writeClause(detail: HintDetail): string {
  switch (detail.reason) {
    case 'card-starts-long-run':
      return `${detail.count} more cards can follow it`;
    case 'card-starts-run':
      return `${listCards(detail.cards)} can follow it`;
    case 'card-uncovers':
      return `it uncovers ${listCards(detail.cards)}`;
    case 'card-turns-up':
      return `it turns up ${detail.count === 1 ? 'a card' : 'two cards'}`;
    case 'draw-keeps':
      return `${listCards(detail.cards)} may be worth more later, so leave ${detail.cards.length === 1 ? 'it' : 'them'} for now`;
    case 'draw-odds':
      return `no card fits. ${detail.useful} of the ${detail.unseen} unseen cards would give you a play`;
    case 'draw-sure':
      return `no card fits. Any of the ${detail.unseen} unseen cards would give you a play`;
    default:
      return FIXED_CLAUSES[detail.reason];
  }
}

export function writeReason(detail: HintDetail): string {
  const clause = writeClause(detail);
  if ('card' in detail) return `Play ${cardLabel(detail.card)}: ${clause}.`;
  return detail.reason.startsWith('draw') ? `Draw: ${clause}.` : `Play a joker: ${clause}.`;
}
