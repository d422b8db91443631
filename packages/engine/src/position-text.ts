// A position as text: board text with -- for a card that has gone and ?? for one that is unseen.
import { readCards } from './board-cards.ts';
import { badBoard, LABELS } from './board-fault.ts';
import { layOut } from './board-layout.ts';
import { splitLines, type TypedLine } from './board-lines.ts';
import type { Card } from './card.ts';
import { GameError } from './error.ts';
import { toRulesChoice, rulesOf, type RulesSource } from './house-rules.ts';
import type { Position } from './position.ts';
import { checkWords, makePosition } from './position-cards.ts';
import { badPosition } from './position-fault.ts';
import { listWords, splitParts, type FormFault } from './position-layout.ts';
import { findPositionWords, GONE, UNSEEN } from './position-words.ts';
import { VARIANTS, type Variant } from './variant.ts';

/** The text that `parsePosition` reads back. Suits that were handed out are left off. */
export function formatPosition(position: Position): string {
  const { tableau, waste, stock, ranksOnly } = position;
  const rules = rulesOf(position);
  const write = (card: Card | 'unseen' | null | undefined): string =>
    !card ? GONE : card === 'unseen' ? UNSEEN : card.slice(0, ranksOnly ? 1 : 2);
  // A last card such as 7 would be read as the stock's size.
  const cards = stock.map(write).join(' ').replace(/^\d$/, `${GONE} $&`);
  const drawn = stock.every((card) => card === 'unseen') ? stock.length : cards;
  return [
    ...(rules.stock > 0 ? [`${LABELS.stock} ${drawn}`] : []),
    `${LABELS.waste} ${waste.map(write).join(' ') || '-'}`,
    ...rules.lines.map((slots) => slots.map((slot) => write(tableau[slot])).join(' ')),
  ].join('\n');
}

/** Whatever is a board is the position at its start. */
function readWholeDeal(rules: Variant, text: string): Position | null {
  try {
    const { lines, ranksOnly } = readCards(text);
    const board = layOut(rules, lines);
    if ('reason' in board) return null;
    return {
      ...toRulesChoice(rules),
      ...board,
      waste: board.waste ? [board.waste] : [],
      ranksOnly,
    };
  } catch (error) {
    if (error instanceof GameError) return null;
    throw error;
  }
}

function refuseForm(rules: Variant, lines: readonly TypedLine[], fault: FormFault): GameError {
  if (fault.reason === 'position-too-few') return badPosition(fault);
  if (rules.house?.layout === undefined) {
    const rows = lines.filter(({ label }) => label === null);
    const fits = VARIANTS.filter(
      (other) =>
        other.lines.every((slots, index) => slots.length === rows[index]?.words.length) &&
        !('reason' in splitParts(other, lines)),
    ).map(({ id }) => id);
    if (fits.length > 0)
      return badBoard({ reason: 'other-variant', variant: rules.id, fits, cause: fault });
  }
  if (fault.reason === 'line-length' && fault.found < fault.wanted) {
    const { line, found, wanted } = fault;
    return badPosition({ reason: 'position-short-line', line, found, wanted });
  }
  return badBoard({ ...fault, ...(rules.house?.layout && { rules: rules.house }) });
}

/** Reads a position or a whole board, as people type them. One that no game could reach is refused. */
export function parsePosition(source: RulesSource, text: string): Position {
  const rules = rulesOf(source);
  const typed = splitLines(text);
  const whole = readWholeDeal(rules, text);
  if (whole) return whole;

  const { readings, suited } = findPositionWords(typed, rules.slots.length);
  const lines =
    readings.find((each) => !('reason' in splitParts(rules, each))) ?? readings[0] ?? [];
  checkWords(listWords(lines), suited);
  const parts = splitParts(rules, lines);
  if ('reason' in parts) throw refuseForm(rules, lines, parts);
  const wasteLine = lines.find(({ label }) => label === 'waste')?.number ?? 0;
  return makePosition(rules, parts, suited, wasteLine);
}
