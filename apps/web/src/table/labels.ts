// The table in words, for its labels and for screen readers.
import { cardName, DECK, fits, isCard, rankOf, suitOf, variantOf } from '@longrun/engine';
import type { Card, GameEvent, Move, Slot, View } from '@longrun/engine';
import { formatCount, formatNumber } from '../format.ts';
import type { TableState } from './table-state.ts';

const ONE_OF_EACH_RANK = DECK.filter((card) => suitOf(card) === 'S');
const RANK_WORDS = 'an ace,a 2,a 3,a 4,a 5,a 6,a 7,an 8,a 9,a 10,a jack,a queen,a king'.split(',');

export function wasteName(top: Card | 'joker' | null): string {
  if (top === null) return 'empty';
  return top === 'joker' ? top : cardName(top);
}

export function slotLabel(view: View, index: number): string {
  const { shape, slots, lines } = variantOf(view.variant);
  const { row, x } = slots[index] as Slot;
  const place =
    shape === 'columns'
      ? `column ${x + 1}`
      : `row ${row + 1}, place ${(lines[row]?.indexOf(index) ?? 0) + 1}`;
  const shown = view.tableau[index];
  if (!shown?.card) return `face-down card, ${place}`;
  const state =
    shown.state === 'covered'
      ? ', covered'
      : view.legalMoves.includes(shown.card)
        ? ', playable'
        : '';
  return `${cardName(shown.card)}${state}, ${place}`;
}

/** Which ranks the waste takes: `Play a queen or an ace`. */
export function whatFits({ variant, waste }: View): string {
  const ranks = ONE_OF_EACH_RANK.filter((card) => fits(variantOf(variant), card, waste));
  if (ranks.length === ONE_OF_EACH_RANK.length) return 'Play any free card';
  return `Play ${ranks.map((card) => RANK_WORDS[rankOf(card) - 1]).join(' or ')}`;
}

function moveName(move: Move): string {
  return isCard(move) ? cardName(move) : move;
}

function eventSentence(event: GameEvent, view: View): string {
  switch (event.type) {
    case 'played':
      return `Played the ${cardName(event.card)}, run ${event.run}.`;
    case 'turned':
      return `Turned up the ${cardName(event.card)}.`;
    case 'drew':
      return `Drew the ${cardName(event.card)}, ${view.stock} left.`;
    case 'joker':
      return 'Played a joker.';
    case 'undone':
      return `Took back the ${moveName(event.move)}. Waste: ${wasteName(view.waste)}.`;
    case 'cleared':
      return `${variantOf(view.variant).shape === 'peaks' ? 'Pyramid' : 'Column'} ${event.group + 1} cleared.`;
    case 'won':
      return 'You won.';
    case 'resigned':
      return 'Game finished.';
  }
}

function choices(view: View): string {
  if (view.status === 'stuck') return 'No card to play or draw.';
  if (view.status !== 'playing') return view.status === 'lost' ? 'The game is over.' : '';
  const cards = view.legalMoves.filter(isCard);
  return cards.length > 0 ? `Playable: ${cards.map(cardName).join(', ')}.` : 'No card fits.';
}

/** What has just happened; or, with no events, the whole position. */
export function announcement({ view, score, events }: TableState, withScore: boolean): string {
  const position = [
    `${formatCount(view.cardsLeft, 'card')} on the table, ${view.stock} in the stock.`,
    `Waste: ${wasteName(view.waste)}.`,
  ];
  const news = events.length > 0 ? events.map((event) => eventSentence(event, view)) : position;
  return [...news, withScore ? `Score ${formatNumber(score.total)}.` : '', choices(view)]
    .filter(Boolean)
    .join(' ');
}
