// Players' attempts and links name puzzles by number for ever, so nothing in this file, nor in
// those that it imports, may change which position a number gives.
import { playAll, rulesOf, type Game, type TableMove, type VariantId } from '@longrun/engine';
import { seedChoices } from '../choices.ts';
import { dealEnding } from './ending.ts';
import { inventHistory } from './history.ts';
import { findLevel } from './levels.ts';
import { canWin, growTree, type TreeNode } from './tree.ts';

/** Those with a stock and no card face down. Without a stock, the longest run is the win. */
const GAMES: readonly VariantId[] = [
  'tripeaks-open',
  'golf',
  'golf-tripeaks',
  'golf-relaxed',
  'golf-classic',
];
const FEWEST_MOVES = 3;

/** One move wins, and none of the longest runs begins with it. */
function fitsDefinition({ branches, longestRun }: TreeNode): boolean {
  const [key, other] = branches.filter(({ to }) => canWin(to));
  if (!key || other || branches.length < FEWEST_MOVES) return false;
  return key.move === 'draw' || key.to.longestRun + 1 < longestRun;
}

/** The nearest position on the way to a win that is accepted, with the moves that lead to it. */
function findOnWinningLines(
  root: TreeNode,
  accepts: (position: TreeNode) => boolean,
): [TreeNode, TableMove[]] | null {
  const lines = new Map<TreeNode, TableMove[]>([[root, []]]);
  for (const [position, line] of lines) {
    if (accepts(position)) return [position, line];
    for (const { move, to } of position.branches)
      if (canWin(to) && !lines.has(to)) lines.set(to, [...line, move]);
  }
  return null;
}

/** Deals endings of the number's level until one holds a puzzle. */
export function makePuzzle(number: number): { game: Game; position: TreeNode } {
  const choose = seedChoices(number);
  const level = findLevel(number);
  const rules = rulesOf(GAMES[choose(GAMES.length)] as VariantId);
  const accepts = (position: TreeNode): boolean =>
    position.cardsLeft >= level.fewestCards && fitsDefinition(position);

  for (;;) {
    const ending = dealEnding(rules, level, choose);
    const root = ending && growTree(ending);
    const found = root && findOnWinningLines(root, accepts);
    const game = found && inventHistory(ending, choose);
    if (game) return { game: playAll(game, found[1]), position: found[0] };
  }
}
