import { rankOf, type Card, type View } from '@longrun/engine';

const RANKS = 13;
const SUITS = 4;

/** Where the four cards of one rank are. */
export interface RankCount {
  /** From 1 for an ace to 13 for a king. */
  readonly rank: number;
  readonly waste: number;
  /** Face up on the tableau, whether covered or not. */
  readonly tableau: number;
  /** In the stock, or face down. */
  readonly unseen: number;
}

/** From ace to king. It goes by the view alone, so it tells nothing that the player could not count. */
export function countRanks({ tableau, wastePile }: View): RankCount[] {
  const gone = wastePile.filter((card) => card !== 'joker');
  const showing = tableau.flatMap(({ card }) => card ?? []);
  return Array.from({ length: RANKS }, (_, index) => {
    const rank = index + 1;
    const count = (cards: Card[]): number => cards.filter((card) => rankOf(card) === rank).length;
    const counts = { waste: count(gone), tableau: count(showing) };
    return { rank, ...counts, unseen: SUITS - counts.waste - counts.tableau };
  });
}
