// A layout as people draw it in text, checked and brought to one written form.
import { isTooLong, LINE_BREAK, MAX_BOARD_BYTES } from './board-lines.ts';
import { plainText } from './card.ts';
import { clipValue } from './error.ts';
import { badRules } from './rules-fault.ts';

export const LAYOUT_LIMITS = { fewestCards: 10, mostCards: 40, width: 13, rows: 9 } as const;

/** Rows are counted from the first with a card, as the layout has them. */
function splitRows(text: string): string[] {
  const rows = plainText(text)
    // Chat marks a drawing as code, to keep its spaces.
    .replace(/^\s*(```(?:[a-z]+(?=\r?\n))?|`)|`{1,3}\s*$/g, '')
    // As in board text. These two spaces are no gaps.
    .replaceAll(' / ', '\n')
    .split(LINE_BREAK)
    .map((row) => row.trimEnd().replaceAll(' ', '.'));
  const isDrawn = (row: string): boolean => /[^.]/.test(row);
  return rows.slice(Math.max(0, rows.findIndex(isDrawn)), rows.findLastIndex(isDrawn) + 1);
}

function checkRow(text: string, row: number, left: number): void {
  const [stray] = /[^#.]/u.exec(text) ?? [];
  if (stray === '\t') throw badRules({ reason: 'layout-tab', row });
  if (stray) throw badRules({ reason: 'layout-mark', row, given: clipValue(stray) });
  if (text.includes('##')) throw badRules({ reason: 'layout-crowded', row });
  const { width, rows } = LAYOUT_LIMITS;
  if (row > rows) throw badRules({ reason: 'layout-too-high', row, limit: rows });
  if (text.lastIndexOf('#') - left > 2 * (width - 1)) {
    throw badRules({ reason: 'layout-too-wide', row, limit: width });
  }
}

/** The drawing with dots for gaps and no margin, so that equal layouts are equal text. */
export function parseDrawing(text: unknown): string {
  if (typeof text !== 'string')
    throw badRules({ reason: 'layout-not-text', given: clipValue(text) });
  if (isTooLong(text)) throw badRules({ reason: 'layout-too-long', limit: MAX_BOARD_BYTES });
  const rows = splitRows(text);
  const left = Math.min(...rows.map((row) => row.indexOf('#')).filter((first) => first >= 0));
  const { fewestCards: fewest, mostCards: most } = LAYOUT_LIMITS;
  let found = 0;
  rows.forEach((marks, index) => {
    const row = index + 1;
    checkRow(marks, row, left);
    found += marks.split('#').length - 1;
    if (found > most) throw badRules({ reason: 'layout-too-many', row, limit: most });
  });
  if (found < fewest) throw badRules({ reason: 'layout-too-few', found, limit: fewest });
  return rows.map((row) => row.slice(left, row.lastIndexOf('#') + 1)).join('\n');
}
