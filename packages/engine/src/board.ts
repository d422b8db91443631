import { listMissing, readCards, type CardLine } from './board-cards.ts';
import { badBoard, LABELS } from './board-fault.ts';
import { hasColumns, layOut } from './board-layout.ts';
import type { Board } from './deal.ts';
import { VARIANTS, type Variant, type VariantId } from './variant.ts';

/** Faults in the form of the whole board, which a list of missing cards would not help to mend. */
const FAULTS_OF_FORM = ['fixed-waste', 'pile-twice', 'across-or-down'];

export function writeBoard(variant: Variant, board: Board): string {
  return [
    ...(variant.stock > 0 ? [`${LABELS.stock} ${board.stock.join(' ')}`] : []),
    `${LABELS.waste} ${board.waste ?? '-'}`,
    ...variant.lines.map((slots) => slots.map((slot) => board.tableau[slot]).join(' ')),
  ].join('\n');
}

/** Any 52 unlabelled cards make peaks, so the lengths of the lines narrow the choice if they can. */
function findFittingVariants(lines: readonly CardLine[]): VariantId[] {
  const fitting = VARIANTS.filter((variant) => !('reason' in layOut(variant, lines)));
  const tableau = lines.filter(({ label }) => label === null);
  const lineForLine = fitting.filter((variant) =>
    variant.lines.every((slots, index) => tableau[index]?.cards.length === slots.length),
  );
  return (lineForLine.length > 0 || hasColumns(lines) ? lineForLine : fitting).map(({ id }) => id);
}

export function parseBoard(variant: Variant, text: string): Board {
  const typed = readCards(text);
  const laidOut = layOut(variant, typed.lines);
  if (!('reason' in laidOut)) return laidOut;
  const drawn = variant.house?.layout !== undefined;
  const fits = drawn ? [] : findFittingVariants(typed.lines);
  if (fits.length > 0) {
    throw badBoard({ reason: 'other-variant', variant: variant.id, fits, cause: laidOut });
  }
  const missing =
    !FAULTS_OF_FORM.includes(laidOut.reason) && listMissing(typed, variant.firstWaste);
  throw badBoard({
    ...laidOut,
    ...(missing && { missing }),
    ...(drawn && { rules: variant.house }),
  });
}
