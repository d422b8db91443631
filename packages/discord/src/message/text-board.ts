import { cardLabel, rulesOf, type SlotView, type Variant, type View } from '@longrun/engine';
import { say as sayOfTable } from '@longrun/words/table';
import { nameWaste } from './alt-text.ts';

const CELL = 4;
/** More would wrap on a phone. */
const MAX_COLUMNS = 7;

/** Without U+FE0E a phone draws the suit as an emoji, two cells wide. */
function forbidEmoji(line: string): string {
  return line.replace(/[♣♦♥♠]/g, '$&\ufe0e');
}

function writeCell(slot: SlotView | undefined): string {
  if (slot?.card) return cardLabel(slot.card);
  return slot?.state === 'face-down' ? '▒▒' : '';
}

/** The slots from `left` up to `right`, in card widths, as rows of text. */
function writeBlock(
  { slots }: Variant,
  view: View,
  left: number,
  right: number,
  width: number,
): string {
  const rows: string[] = [];
  slots.forEach(({ x, row }, slot) => {
    if (x < left || x >= right) return;
    const before = (rows[row] ?? '').padEnd(Math.floor((x - left) * width));
    rows[row] = before + writeCell(view.tableau[slot]).padStart(CELL - 1);
  });
  return rows
    .map((row) => row.trimEnd())
    .join('\n')
    .trimEnd();
}

/** The table as a code block. A wide one is folded, unless that would part a card from its cover. */
export function writeTextBoard(view: View): string {
  const variant = rulesOf(view);
  const columns = Math.max(...variant.slots.map(({ x }) => x)) + 1;
  const foldable = variant.slots.every(({ x }) => Number.isInteger(x));
  const count = foldable ? Math.ceil(columns / MAX_COLUMNS) : 1;
  const span = Math.ceil(columns / count);
  const width = span > MAX_COLUMNS ? CELL - 1 : CELL;
  const blocks = Array.from({ length: count }, (_, index) =>
    writeBlock(variant, view, index * span, (index + 1) * span, width),
  );
  const parts = [
    ...blocks.filter(Boolean),
    sayOfTable('waste', { card: nameWaste(view, cardLabel) }),
  ];
  return `\`\`\`\n${forbidEmoji(parts.join('\n\n'))}\n\`\`\``;
}
