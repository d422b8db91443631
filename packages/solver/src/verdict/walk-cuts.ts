// Two links cut the ring of ranks in two, and a walk changes sides only by crossing one of them. A
// pile's cards must be played in order, so a pile that changes sides more often than the two links
// are still to be crossed cannot be cleared. Sets of piles are bits, with one set for each height.
import { lowestBit, RANKS as RANK_COUNT } from '../ranks.ts';
import { endsCrossing, leastCrossings } from './rank-walk.ts';

// The compiler folds a module's own constants into a loop, but not imported ones.
const RANKS = RANK_COUNT;
/** Higher cards are left out, which can only let a lost position pass. */
const HEIGHTS = 4;
/** Cuts with more least crossings than this rule out too little to pay for the look. */
const TIGHT = 1;

/** By link: the least crossings to come, or -1 if even the one that depends on the end is spent. */
export const crossings: Int8Array = new Int8Array(RANKS);
/** By a number up to `TIGHT`: the links whose least crossings are no more than that. */
const scarce = new Int32Array(TIGHT + 1);
/** By height: the piles that still have a card there. */
const standing = new Int32Array(HEIGHTS);
/** By rank and height: the piles whose card there has that rank or a lower one. */
const upTo = new Int32Array(RANKS * HEIGHTS);

/** Each of at most 32 piles is its ranks, bottom first. */
export function loadPiles(piles: readonly number[][]): void {
  standing.fill(0);
  upTo.fill(0);
  piles.forEach((ranks, pile) => {
    ranks.slice(0, HEIGHTS).forEach((rank, height) => {
      togglePlace(pile, height);
      for (let at = rank * HEIGHTS + height; at < upTo.length; at += HEIGHTS) {
        upTo[at] = (upTo[at] ?? 0) | (1 << pile);
      }
    });
  });
}

/** Takes a card from its pile, or puts it back. */
export function togglePlace(pile: number, height: number): void {
  if (height < HEIGHTS) standing[height] = (standing[height] ?? 0) ^ (1 << pile);
}

function toggleScarce(link: number, least: number): void {
  if (least >= 0 && least <= TIGHT) scarce[least] = (scarce[least] ?? 0) ^ (1 << link);
}

export function cross(link: number): void {
  toggleScarce(link, (crossings[link] = (crossings[link] ?? 0) - 1));
}

export function uncross(link: number): void {
  toggleScarce(link, crossings[link] ?? 0);
  crossings[link] = (crossings[link] ?? 0) + 1;
}

/** The most times that a pile makes a walk from `top` cross between the sides of two links. */
function countChanges(link: number, other: number, top: number): number {
  const [one, two] = [link * HEIGHTS, other * HEIGHTS];
  // Between the two lie the ranks above just one of them. If the top is there, take the rest.
  const flip = ((link - top) ^ (other - top)) >> 31;
  const far0 = ((upTo[one] ?? 0) ^ (upTo[two] ?? 0) ^ flip) & (standing[0] ?? 0);
  const far1 = ((upTo[one + 1] ?? 0) ^ (upTo[two + 1] ?? 0) ^ flip) & (standing[1] ?? 0);
  const far2 = ((upTo[one + 2] ?? 0) ^ (upTo[two + 2] ?? 0) ^ flip) & (standing[2] ?? 0);
  const far3 = ((upTo[one + 3] ?? 0) ^ (upTo[two + 3] ?? 0) ^ flip) & (standing[3] ?? 0);
  const back2 = far3 & ~far2;
  const back1 = (far3 | far2) & ~far1;
  const again = (back2 & far1) | (back1 & far0);
  if (again !== 0) return (again & ~far0) === 0 ? 3 : 4;
  if ((back2 | back1 | (far1 & ~far0)) !== 0) return 2;
  return (far0 | far1) === 0 ? 0 : 1;
}

/**
 * Those of the `ends` that leave enough crossings for each tight cut through `link`. No other cut
 * needs a new look once that link has been crossed.
 */
export function narrowEnds(ends: number, top: number, link: number): number {
  const least = crossings[link] ?? 0;
  if (least > TIGHT) return ends;
  let left = ends;
  let others = (scarce[TIGHT - Math.max(least, 0)] ?? 0) & ~(1 << link);
  for (; others !== 0 && left !== 0; others &= others - 1) {
    const other = lowestBit(others);
    const lack = countChanges(link, other, top) - least - (crossings[other] ?? 0);
    if (lack > 2) return 0;
    if (lack === 2) left &= endsCrossing(link) & endsCrossing(other);
    else if (lack === 1) left &= endsCrossing(link) | endsCrossing(other);
  }
  return left;
}

/** Counts the crossings of a walk from `top` through the piles, and gives the `ends` that it may have. */
export function beginWalk(ends: number, counts: ArrayLike<number>, top: number): number {
  let left = ends;
  scarce.fill(0);
  for (let link = 0; link < RANKS; link++) {
    const least = leastCrossings(counts, top, link);
    if (least < -1) return 0;
    if (least < 0) left &= endsCrossing(link);
    crossings[link] = least;
    for (let most = least; most <= TIGHT; most++) toggleScarce(link, most);
  }
  for (let link = 0; link < RANKS; link++) left = narrowEnds(left, top, link);
  return left;
}
