// Judges each move by games played out from it, on shuffles of the cards that have not been seen.
import type { TableMove } from '@longrun/engine';
import { schemeOf } from '@longrun/scoring';
import { Board, UNKNOWN } from './board.ts';
import type { Sight } from './sight.ts';

const PLAYOUTS = 48;
const LOOKAHEAD = 4;

export interface Outlook {
  readonly move: TableMove;
  readonly chance: number;
  /** The points still to come. */
  readonly points: number;
}

/** The longest run from a slot among the cards that are exposed now. */
function measureRun(board: Board, slot: number, depth: number): number {
  const { top, present, ranks } = board;
  let longest = 0;
  present[slot] = 0;
  board.top = ranks[slot] ?? 0;
  for (let next = 0; depth > 1 && next < ranks.length; next++) {
    if (board.isPlayable(next)) longest = Math.max(longest, measureRun(board, next, depth - 1));
  }
  present[slot] = 1;
  board.top = top;
  return 1 + longest + (board.beneath[slot]?.length ?? 0) / 4;
}

function pickSlot(board: Board): number {
  let [best, longest] = [-1, 0];
  for (let slot = 0; slot < board.ranks.length; slot++) {
    const run = board.isPlayable(slot) ? measureRun(board, slot, LOOKAHEAD) : 0;
    if (run >= longest && run > 0) [best, longest] = [slot, run];
  }
  return best;
}

export function playOutMoves(sight: Sight, moves: readonly TableMove[]): Outlook[] {
  const scheme = schemeOf(sight.variant);
  const [start, board] = [new Board(sight), new Board(sight)];
  return moves.map((move) => {
    let [seed, wins, points] = [1, 0, 0];
    for (let playout = 0; playout < PLAYOUTS; playout++) {
      const pool = [...start.pool].flatMap((count, rank) => Array<number>(count).fill(rank));
      const take = (rank: number): number => {
        if (rank !== UNKNOWN) return rank;
        seed = (seed * 48271) % 2147483647;
        return pool.splice(seed % pool.length, 1)[0] ?? 0;
      };
      board.ranks.set(start.ranks.map((rank, slot) => (start.present[slot] ? take(rank) : 0)));
      board.upcoming.set(start.upcoming.map((rank, size) => (size > 0 ? take(rank) : 0)));
      board.present.set(start.present);
      board.covers.set(start.covers);
      Object.assign(board, { cardsLeft: start.cardsLeft, stock: start.stock, run: start.run });
      let slot = sight.tableau.findIndex((card) => card === move);
      for (; board.cardsLeft > 0 && (slot >= 0 || board.stock > 0); slot = pickSlot(board)) {
        if (slot < 0) board.draw();
        else board.play(slot);
        points +=
          slot < 0 ? scheme.draw : scheme.card * board.run + scheme.cardOffset - scheme.cardLeft;
      }
      if (board.cardsLeft > 0) continue;
      wins++;
      points += scheme.win + scheme.stockCard * board.stock;
    }
    return { move, chance: wins / PLAYOUTS, points: points / PLAYOUTS };
  });
}
