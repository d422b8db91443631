// Advice that players give each other, as rules for choosing a card.
import { changeCover, GONE, listFitting, type Sight, type Tip } from './tip-player.ts';

/** The longest run that starts here, through cards that can be seen now. */
function measureRun(sight: Sight, slot: number): number {
  const rank = sight.ranks[slot] ?? GONE;
  sight.ranks[slot] = GONE;
  changeCover(sight, slot, -1);
  const rest = Math.max(0, ...listFitting(sight, rank).map((next) => measureRun(sight, next)));
  changeCover(sight, slot, 1);
  sight.ranks[slot] = rank;
  return 1 + rest;
}

function countFreed({ beneath, covers }: Sight, slot: number): number {
  return (beneath[slot] ?? []).filter((under) => covers[under] === 1).length;
}

function findRow({ rules }: Sight, slot: number): number {
  return rules.slots[slot]?.row ?? 0;
}

function countTwins({ ranks, covers }: Sight, slot: number): number {
  return ranks.filter((rank, other) => rank === ranks[slot] && covers[other] === 0).length;
}

/** The cards not yet in the waste that this one could go on. */
function countNeighbours({ ranks, follows, left }: Sight, slot: number): number {
  return left.reduce(
    (sum, count, top) => sum + (follows[top]?.[ranks[slot] ?? GONE] ? count : 0),
    0,
  );
}

export const CANDIDATES: readonly Tip[] = [
  { id: 'longest-run', rate: measureRun },
  { id: 'free-most', rate: countFreed },
  { id: 'lowest-row', rate: findRow },
  { id: 'highest-row', rate: (sight, slot) => -findRow(sight, slot) },
  { id: 'twins', rate: countTwins },
  { id: 'few-neighbours', rate: (sight, slot) => -countNeighbours(sight, slot) },
  {
    id: 'kings-and-aces',
    rate: ({ ranks }, slot) => Number(ranks[slot] === 1 || ranks[slot] === 13),
  },
  {
    id: 'save-lone-cards',
    rate: () => 0,
    holds: (sight, slot, run) =>
      run === 0 && countFreed(sight, slot) === 0 && measureRun(sight, slot) === 1,
  },
];
