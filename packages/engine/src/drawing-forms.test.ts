import { expect, test } from 'vitest';
import { rulesOf } from './house-rules.ts';

const ROWS = ['...#.....#', '..#.#...#.#', '.#.#.#.#.#.#'];
const WRITTEN = '..#.....#\n.#.#...#.#\n#.#.#.#.#.#';

test.each([
  ['with slashes', ROWS.join('/')],
  ['with spaced slashes', ROWS.join(' / ')],
  ['with spaces for gaps and spaced slashes', ROWS.join(' / ').replaceAll('.', ' ')],
  ['with the ellipses that a phone makes of dots', ROWS.join('\n').replaceAll('...', '…')],
  ['as inline code', `\`${ROWS.join('/')}\``],
  ['as a block of code', `\`\`\`text\r\n${ROWS.join('\r\n')}\r\n\`\`\`\r\n`],
])('a drawing typed %s is the same layout', (_form, layout) => {
  expect(rulesOf({ variant: 'golf', rules: { layout } }).drawing).toBe(WRITTEN);
});
