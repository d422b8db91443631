import type { TableMove } from '@longrun/engine';
import type { Par, Scheme } from '@longrun/scoring';
import type { Verdict } from '../solve.ts';
import type { Meter } from '../meter.ts';
import { ParTable } from './par-table.ts';
import type { Position } from './position.ts';
import { analyseBySearch } from './searched-analysis.ts';
import { analyseByTable } from './table-analysis.ts';

/** Answers for any position that one root leads to. It lasts until the arena is next opened. */
export interface Analysis {
  best(position: Position): Par;
  bestLine(position: Position): Iterable<TableMove>;
  /** Without a further joker. */
  verdict(position: Position): Verdict;
  /** Without a joker; empty unless the verdict is `winnable`. */
  winningLine(position: Position): Iterable<TableMove>;
}

/** Twice what the hardest numbered deals take. A board that needs more is quicker to sweep. */
const TABLE_BUDGET = 100_000_000;

/** Kept back from the table, to find some line if it is not finished. */
const MOST_RESERVE = 20_000;

/** What the table may take of a meter, which must also pay for reading it. */
const TABLE_SHARE = 5 / 6;

/** `budget` limits each search, and `meter` all of them together. */
export function analyse(
  root: Position,
  scheme: Scheme,
  budget: number | undefined,
  meter: Meter = { left: Infinity },
): Analysis {
  if (root.variant.stock === 0) return analyseBySearch(root, scheme, budget, meter);
  const reserve = Math.min(MOST_RESERVE, Math.ceil((budget ?? Infinity) / 4));
  const most = Math.min(TABLE_BUDGET, (budget ?? Infinity) - reserve, meter.left * TABLE_SHARE);
  const spent = { left: 0 };
  const table = ParTable.build(root, scheme, most, spent);
  meter.left += spent.left;
  if (table) return analyseByTable(table, reserve, meter);
  return analyseBySearch(root, scheme, budget && Math.max(reserve, budget + spent.left), meter);
}
