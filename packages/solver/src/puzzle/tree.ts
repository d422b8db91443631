// Every position that can follow a small one. Nothing is pruned, so each figure is a fact about
// the cards, and no tuning of the other searches can change a puzzle.
import { fits, rankOf, type Card, type TableMove, type Variant } from '@longrun/engine';
import { lowestBit } from '../ranks.ts';

/** Every card in play. At most 20 may be on the tableau, and 7 in the stock. */
export interface CardsInPlay {
  readonly rules: Variant;
  readonly tableau: readonly (Card | null)[];
  readonly top: Card;
  readonly stock: readonly Card[];
}

export interface Branch {
  readonly move: TableMove;
  readonly to: TreeNode;
}

export interface TreeNode {
  readonly cardsLeft: number;
  /** The cards that fit in the order of their slots, and then the draw. */
  readonly branches: readonly Branch[];
  /** The fewest cards that any line leaves: 0 where the position can be won. */
  readonly fewestLeft: number;
  /** The most cards that can be played before a draw. */
  readonly longestRun: number;
}

/** More would not be a puzzle for the head. */
const MOST_POSITIONS = 2000;

export function canWin({ fewestLeft }: TreeNode): boolean {
  return fewestLeft === 0;
}

function joinBranches(cardsLeft: number, branches: Branch[]): TreeNode {
  let [fewestLeft, longestRun] = [cardsLeft, 0];
  for (const { move, to } of branches) {
    fewestLeft = Math.min(fewestLeft, to.fewestLeft);
    if (move !== 'draw') longestRun = Math.max(longestRun, to.longestRun + 1);
  }
  return { cardsLeft, branches, fewestLeft, longestRun };
}

/** Null if there are more than `MOST_POSITIONS`. Waste cards of one rank make one position. */
export function growTree({ rules, tableau, top, stock }: CardsInPlay): TreeNode | null {
  const slots = tableau.flatMap((card, slot) => (card ? [slot] : []));
  const cards = tableau.filter((card) => card !== null);
  const toBits = (test: (slot: number) => boolean): number =>
    slots.reduce((bits, slot, index) => (test(slot) ? bits | (1 << index) : bits), 0);
  const covers = slots.map((slot) =>
    toBits((other) => rules.slots[slot]?.coveredBy.includes(other) ?? false),
  );
  const fitting: number[] = [];
  const known = new Map<number, TreeNode>();
  let count = 0;

  function grow(left: number, cardsLeft: number, waste: Card, drawn: number): TreeNode {
    const rank = rankOf(waste);
    const key = (left << 7) | (drawn << 4) | rank;
    const seen = known.get(key);
    if (seen) return seen;
    const branches: Branch[] = [];
    if (++count <= MOST_POSITIONS && left !== 0) {
      fitting[rank] ??= toBits((slot) => fits(rules, tableau[slot] as Card, waste));
      for (let rest = left & fitting[rank]; rest !== 0; rest &= rest - 1) {
        const index = lowestBit(rest);
        if (left & (covers[index] as number)) continue;
        const move = cards[index] as Card;
        branches.push({ move, to: grow(left ^ (1 << index), cardsLeft - 1, move, drawn) });
      }
      const next = stock[drawn];
      if (next) branches.push({ move: 'draw', to: grow(left, cardsLeft, next, drawn + 1) });
    }
    const position = joinBranches(cardsLeft, branches);
    known.set(key, position);
    return position;
  }

  const root = grow((1 << cards.length) - 1, cards.length, top, 0);
  return count > MOST_POSITIONS ? null : root;
}

/** A position and all that can follow it, each once. */
export function listPositions(from: TreeNode): TreeNode[] {
  const reached = new Set([from]);
  for (const { branches } of reached) for (const { to } of branches) reached.add(to);
  return [...reached];
}

/** A line that leaves the fewest cards, played until no move is left. It draws only when it must. */
export function findBestLine({ branches, fewestLeft }: TreeNode): TableMove[] {
  const best = branches.find(({ to }) => to.fewestLeft === fewestLeft);
  return best ? [best.move, ...findBestLine(best.to)] : [];
}
