// Each reason states only what the view shows or the plan proves.
import { fits, isCard, type Card } from '@longrun/engine';
import type { Plan } from './plan.ts';
import { exposedSlots, listCards, type Sight } from './sight.ts';

/** Why a move is hinted, as plain JSON. `card` is the card to play. */
export type HintDetail =
  | {
      readonly reason: 'card-wins' | 'card-leads-to-win' | 'card-leads-to-win-with-joker';
      readonly card: Card;
    }
  | { readonly reason: 'card-clears-peak' | 'card-clears-column'; readonly card: Card }
  | { readonly reason: 'card-only' | 'card-scores' | 'card-promising'; readonly card: Card }
  | {
      readonly reason: 'card-starts-long-run' | 'card-turns-up';
      readonly card: Card;
      readonly count: number;
    }
  | {
      readonly reason: 'card-starts-run' | 'card-uncovers';
      readonly card: Card;
      readonly cards: readonly Card[];
    }
  | { readonly reason: 'draw-leads-to-win' | 'draw-leads-to-win-with-joker' }
  | { readonly reason: 'draw-keeps-many' | 'draw-nothing-fits' }
  | { readonly reason: 'draw-keeps'; readonly cards: readonly Card[] }
  | { readonly reason: 'draw-odds'; readonly useful: number; readonly unseen: number }
  | { readonly reason: 'draw-sure'; readonly unseen: number }
  | { readonly reason: 'joker-leads-to-win' | 'joker-leads-to-win-with-joker' }
  | { readonly reason: 'joker-scores' | 'joker-only' | 'joker-promising' | 'joker-pays' };

const MOST_CARDS_NAMED = 3;

/** The face-up cards that the plan plays next, one after another. */
function listVisibleRun({ tableau }: Sight, moves: Plan['moves']): Card[] {
  const end = moves.findIndex((move) => !isCard(move) || !tableau.includes(move));
  return moves.slice(0, end < 0 ? moves.length : end) as Card[];
}

function explainCard(sight: Sight, card: Card, { moves, outcome }: Plan): HintDetail {
  const { variant, tableau, faceDown } = sight;
  const slot = tableau.indexOf(card);
  const isLeft = (other: number): boolean =>
    other !== slot && (tableau[other] !== null || faceDown.includes(other));
  const freed = variant.slots.flatMap(({ coveredBy }, beneath) =>
    coveredBy.includes(slot) && !coveredBy.some(isLeft) ? [beneath] : [],
  );
  const following = listVisibleRun(sight, moves).slice(1);

  if (!tableau.some((_, other) => isLeft(other))) return { reason: 'card-wins', card };
  if (outcome === 'win') {
    return {
      reason: moves.includes('joker') ? 'card-leads-to-win-with-joker' : 'card-leads-to-win',
      card,
    };
  }
  if (following.length > MOST_CARDS_NAMED)
    return { reason: 'card-starts-long-run', card, count: following.length };
  if (following.length > 0) return { reason: 'card-starts-run', card, cards: following };
  if (variant.shape !== 'drawn' && variant.slots[slot]?.row === 0)
    return { reason: variant.shape === 'peaks' ? 'card-clears-peak' : 'card-clears-column', card };
  if (freed.length > 0) {
    const cards = freed.flatMap((beneath) => tableau[beneath] ?? []);
    if (cards.length > 0) return { reason: 'card-uncovers', card, cards };
    return { reason: 'card-turns-up', card, count: freed.length };
  }
  const left = tableau.map((each, index) => (index === slot ? null : each));
  const [next] = listCards({ ...sight, tableau: left, top: card });
  if (next) return { reason: 'card-starts-run', card, cards: [next] };
  if (listCards(sight).length === 1) return { reason: 'card-only', card };
  return { reason: outcome === 'loss' ? 'card-scores' : 'card-promising', card };
}

function explainDraw(sight: Sight, { moves, outcome }: Plan): HintDetail {
  const cards = listCards(sight);
  if (cards.length > 0) {
    if (outcome === 'win')
      return {
        reason: moves.includes('joker') ? 'draw-leads-to-win-with-joker' : 'draw-leads-to-win',
      };
    return cards.length > MOST_CARDS_NAMED
      ? { reason: 'draw-keeps-many' }
      : { reason: 'draw-keeps', cards };
  }
  const exposed = exposedSlots(sight).flatMap((slot) => sight.tableau[slot] ?? []);
  const unseen = sight.unseen.length;
  const useful = sight.unseen.filter((top) =>
    exposed.some((card) => fits(sight.variant, card, top)),
  ).length;
  if (unseen < 2 || useful === 0 || sight.known[0]) return { reason: 'draw-nothing-fits' };
  return useful === unseen
    ? { reason: 'draw-sure', unseen }
    : { reason: 'draw-odds', useful, unseen };
}

function explainJoker(sight: Sight, { moves, outcome, forPoints }: Plan): HintDetail {
  if (forPoints) return { reason: 'joker-pays' };
  if (outcome === 'win') {
    const jokers = moves.filter((move) => move === 'joker').length;
    return { reason: jokers > 1 ? 'joker-leads-to-win-with-joker' : 'joker-leads-to-win' };
  }
  if (outcome === 'loss') return { reason: 'joker-scores' };
  const isOnlyMove = sight.stock === 0 && listCards(sight).length === 0;
  return { reason: isOnlyMove ? 'joker-only' : 'joker-promising' };
}

/** The reason for the first move of a plan. */
export function findReason(sight: Sight, plan: Plan): HintDetail {
  const [move = 'draw'] = plan.moves;
  if (move === 'draw') return explainDraw(sight, plan);
  return move === 'joker' ? explainJoker(sight, plan) : explainCard(sight, move, plan);
}
