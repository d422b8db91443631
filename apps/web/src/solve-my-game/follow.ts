// Where an entry's steps have led. The engine says which of them are legal.
import { toRulesChoice, DECK, rankOf, viewPosition } from '@longrun/engine';
import type { Card, Position, TableMove } from '@longrun/engine';
import { fillLastCard, findWasteCell, isInSight, isRank } from './entry.ts';
import type { Cell, Entry, Step } from './entry.ts';

export interface Progress {
  readonly opening: Position;
  readonly position: Position;
  /** The cells as they lie now, with the waste's new top card. */
  readonly cells: readonly Cell[];
  /** The steps that hold: a correction may have made later ones impossible. */
  readonly steps: readonly Step[];
  readonly moves: readonly TableMove[];
  /** The cell whose card has come into sight, and must be named before anything else. */
  readonly asked: number | null;
  /** Each legal move, by the cell that it takes to the waste. */
  readonly legal: ReadonlyMap<number, TableMove>;
}

type Dealt = Card | 'unseen' | null;

/** The solver needs suits. They are made up here, and never shown. */
function handOutSuits(cells: readonly Cell[]): Dealt[] {
  const deck = [...DECK];
  return cells.map((cell) => {
    if (!isRank(cell)) return cell === 'gone' ? null : 'unseen';
    const next = deck.findIndex((card) => rankOf(card) === cell);
    return deck.splice(next, 1)[0] ?? null;
  });
}

function isCardDealt(card: Dealt | undefined): card is Card {
  return Boolean(card) && card !== 'unseen';
}

/** The entry must have no fifth card of a rank. */
export function followSteps(entry: Entry): Progress {
  const entered = fillLastCard(entry);
  const dealt = handOutSuits([...entered, ...entry.buried]);
  const waste = findWasteCell(entry);

  function arriveAfter(moved: readonly number[]): Omit<Progress, 'opening' | 'steps' | 'moves'> {
    const top = moved.at(-1) ?? waste;
    const cells = entered.map((cell, index): Cell => (moved.includes(index) ? 'gone' : cell));
    cells[waste] = entered[top] ?? 'gone';
    const left = cells.map((cell, index) => (cell === 'gone' ? null : (dealt[index] ?? null)));
    const pile = [...dealt.slice(entered.length), ...[waste, ...moved].map((cell) => dealt[cell])];
    const position = {
      ...toRulesChoice(entry),
      tableau: left.slice(0, waste),
      waste: pile.filter(isCardDealt),
      stock: left.slice(waste + 1).filter((card) => card !== null),
      ranksOnly: true,
    };
    const hidden = cells.findIndex(
      (cell, index) => cell !== 'gone' && !isRank(cell) && isInSight({ ...entry, cells }, index),
    );
    if (hidden >= 0)
      return { position, cells, asked: hidden === waste ? top : hidden, legal: new Map() };
    const next = left.findIndex((card, index) => index > waste && card !== null);
    const legal = viewPosition(position).legalMoves.map(
      (move) => [move === 'draw' ? next : left.indexOf(move as Card), move] as const,
    );
    return { position, cells, asked: null, legal: new Map(legal) };
  }

  const start = arriveAfter([]);
  let now = start;
  const [steps, moved, moves]: [Step[], number[], TableMove[]] = [[], [], []];
  for (const step of entry.steps) {
    if ('moved' in step) {
      const move = now.legal.get(step.moved);
      if (!move) break;
      moves.push(move);
      moved.push(step.moved);
      now = arriveAfter(moved);
    }
    steps.push(step);
  }
  return { ...now, opening: start.position, steps, moves };
}

/** The cell that each move of a line takes to the waste. */
export function findCells({ position, cells }: Progress, line: readonly TableMove[]): number[] {
  let next = cells.length - position.stock.length;
  return line.map((move) => (move === 'draw' ? next++ : position.tableau.indexOf(move as Card)));
}

export function isAllKnown({ tableau, stock }: Position): boolean {
  return ![...tableau, ...stock].includes('unseen');
}
