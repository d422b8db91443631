import { playAll, rulesOf, type Card, type Game, type Move, type TableMove } from '@longrun/engine';
import type { Puzzle } from '../puzzle.ts';
import { canWin, findBestLine, growTree, listPositions, type TreeNode } from './tree.ts';

/** What is left after a wrong move, however one goes on. */
export interface Refutation {
  readonly move: TableMove;
  /** The best way on, to its dead end. */
  readonly line: TableMove[];
  /** On the tableau at that end. No line leaves fewer. */
  readonly cardsLeft: number;
  /** Cards that no line can play, without those that such a card covers. */
  readonly stranded: Card[];
}

export interface Judgement {
  readonly status: 'open' | 'solved' | 'missed';
  /** How many of the moves, from the first, keep the win. */
  readonly kept: number;
  /** A winning line from after those. */
  readonly solution: TableMove[];
  /** Of the move after those, if there is one. */
  readonly refutation: Refutation | null;
}

function refute(before: Game, move: TableMove, after: TreeNode): Refutation {
  const { slots } = rulesOf(before.setup);
  const playable = new Set([move]);
  for (const { branches } of listPositions(after))
    for (const way of branches) playable.add(way.move);
  const stays = (slot: number): boolean => {
    const card = before.tableau[slot];
    return card != null && !playable.has(card);
  };
  const stranded = before.tableau.filter(
    (_, slot): _ is Card => stays(slot) && !slots[slot]?.coveredBy.some(stays),
  );
  return { move, line: findBestLine(after), cardsLeft: after.fewestLeft, stranded };
}

/** Any line that wins solves a puzzle, and resigning misses it. An illegal move throws its error. */
export function judgePuzzle({ game }: Puzzle, moves: readonly Move[]): Judgement {
  const reached = playAll(game, moves);
  const played = reached.line.slice(game.line.length);
  const { setup, tableau, waste, stock } = game;
  const top = waste.at(-1) as Card;
  let position = growTree({ rules: rulesOf(setup), tableau, top, stock }) as TreeNode;
  for (const [kept, move] of played.entries()) {
    const after = position.branches.find((branch) => branch.move === move)?.to as TreeNode;
    if (!canWin(after)) {
      const refutation = refute(playAll(game, played.slice(0, kept)), move, after);
      return { status: 'missed', kept, solution: findBestLine(position), refutation };
    }
    position = after;
  }
  const unsolved = reached.moves.at(-1) === 'resign' ? 'missed' : 'open';
  const status = position.cardsLeft === 0 ? 'solved' : unsolved;
  return { status, kept: played.length, solution: findBestLine(position), refutation: null };
}
