// Sorts the words of a position into a tableau and two piles, or finds why they do not make one.
import type { BoardFault } from './board-fault.ts';
import type { TypedLine } from './board-lines.ts';
import { DECK } from './card.ts';
import type { PositionFault } from './position-fault.ts';
import { GONE, UNSEEN } from './position-words.ts';
import type { Variant } from './variant.ts';

/** A word with where it was written, both counted from 1. */
export interface Word {
  readonly text: string;
  readonly line: number;
  readonly place: number;
}

export interface Parts {
  /** As written: line by line. */
  readonly tableau: readonly Word[];
  readonly waste: readonly Word[];
  readonly stock: readonly Word[];
}

export type FormFault = BoardFault | Extract<PositionFault, { reason: 'position-too-few' }>;

export function listWords(lines: readonly TypedLine[]): Word[] {
  return lines.flatMap(({ number: line, words }) =>
    words.map((text, index) => ({ text, line, place: index + 1 })),
  );
}

function dropGone(words: readonly Word[]): Word[] {
  return words.filter(({ text }) => text !== GONE);
}

function checkTableau(rules: Variant, lines: readonly TypedLine[]): BoardFault | undefined {
  const { id: variant, shape, slots } = rules;
  if (lines.length === 1 && lines[0]?.words.length === slots.length) {
    return shape === 'columns' ? { reason: 'across-or-down', variant } : undefined;
  }
  if (lines.length !== rules.lines.length) {
    return { reason: 'line-count', variant, found: lines.length };
  }
  for (const [index, { number: line, words }] of lines.entries()) {
    const [found, wanted] = [words.length, rules.lines[index]?.length ?? 0];
    if (found !== wanted)
      return { reason: 'line-length', variant, line, place: index + 1, found, wanted };
  }
  return undefined;
}

/** A card left out would shift all that follow it, so some sign must show where the rows end. */
function splitUnlabelled(rules: Variant, lines: readonly TypedLine[]): Parts | FormFault {
  const size = rules.slots.length;
  const words = listWords(lines.filter(({ label }) => label === null));
  const stock = listWords(lines.filter(({ label }) => label === 'stock'));
  const rows = lines.slice(0, rules.lines.length);
  const endsLine = words[size]?.place === 1;
  const whole = rows.filter((row, index) => row.words.length === rules.lines[index]?.length);
  const isRowByRow = whole.length * 2 >= rules.lines.length;
  const fault = isRowByRow && words.length !== DECK.length && checkTableau(rules, rows);
  if (fault) return fault;
  const [top, ...rest] = dropGone(words.slice(size));
  if (!top) return { reason: 'position-too-few', found: words.length, wanted: size };
  const isMarked = words.some(({ text }) => text === GONE || text === UNSEEN);
  if (!isMarked && !endsLine && words.length !== size + 1) {
    return { reason: 'deck-size', found: words.length };
  }
  return { tableau: words.slice(0, size), waste: [top], stock: [...rest, ...dropGone(stock)] };
}

export function splitParts(rules: Variant, lines: readonly TypedLine[]): Parts | FormFault {
  const pick = (label: TypedLine['label']): TypedLine[] =>
    lines.filter((line) => line.label === label);
  for (const pile of ['stock', 'waste'] as const) {
    const [, second] = pick(pile);
    if (second) return { reason: 'pile-twice', pile, line: second.number };
  }
  const [rows, waste, stock] = [pick(null), pick('waste'), pick('stock')];
  const hasLooseWaste =
    stock.length === 0 ||
    rows.length > rules.lines.length ||
    listWords(rows).length > rules.slots.length;
  if (rules.shape !== 'columns' && waste.length === 0 && hasLooseWaste) {
    return splitUnlabelled(rules, lines);
  }
  const tableau = listWords(rows);
  const startsItself = rules.firstWaste !== 'dealt' && tableau.every(({ text }) => text !== GONE);
  const fault = checkTableau(rules, rows);
  if (fault) return fault;
  if (stock.length === 0 && rules.stock > 0) return { reason: 'pile-missing', pile: 'stock' };
  if (waste.length === 0 && !startsItself) return { reason: 'pile-missing', pile: 'waste' };
  return { tableau, waste: dropGone(listWords(waste)), stock: dropGone(listWords(stock)) };
}
