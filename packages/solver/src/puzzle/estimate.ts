// How hard a puzzle is, from its tree. The weights are a judgement: no player's results went in.
import { canWin, listPositions, type TreeNode } from './tree.ts';

/** A player who can play a card seldom thinks of drawing. */
const DRAW_WEIGHT = 0.25;

/** Rating points each time that the chance of winning blindly halves. */
const PER_TRAP = 90;
/** Rating points each time that the positions to look through double. */
const PER_BREADTH = 130;

/** The chance that a player who never looks ahead wins. */
function findBlindChance(position: TreeNode, known: Map<TreeNode, number>): number {
  if (position.cardsLeft === 0) return 1;
  if (!canWin(position)) return 0;
  const seen = known.get(position);
  if (seen !== undefined) return seen;
  let [wins, weights] = [0, 0];
  for (const { move, to } of position.branches) {
    const weight = move === 'draw' ? DRAW_WEIGHT : 1;
    wins += weight * findBlindChance(to, known);
    weights += weight;
  }
  known.set(position, wins / weights);
  return wins / weights;
}

/** Meant as the rating of a player who would solve it half of the time, to the nearest 10. */
export function estimateDifficulty(position: TreeNode): number {
  const traps = -Math.log2(findBlindChance(position, new Map()));
  const breadth = Math.log2(listPositions(position).length);
  return Math.round((PER_TRAP * traps + PER_BREADTH * breadth) / 10) * 10;
}
