import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { escapeName } from './markdown.ts';

test.for([
  ['Zoë O’Neil Jr.', 'Zoë O’Neil Jr.'],
  ['山田 👨‍👩‍👧', '山田 👨‍👩‍👧'],
  ['<@123> :x:', '\\<\\@\u200b123\\> \\:x:'],
  ['[a](https://b.c)', '\\[a\\](https\\:\\/\\/b\\.c)'],
  ['a\r\n# b\u202e', 'a \\# b'],
  ['ends in \\', 'ends in \\\\'],
  ['שרה', '\u2068שרה\u2069'],
  [' \n', 'Someone'],
  ['🂡'.repeat(40), '🂡'.repeat(32)],
])('the name %j is shown as plain text', ([name, shown]) => {
  expect(escapeName(name!)).toBe(shown);
});

test('no name leaves a live markdown sign, a line break or half a character', async () => {
  const unit = fc.oneof(
    fc.constantFrom(...'\\*_~`|<>[]#@\n\ud83d'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  const property = fc.property(fc.string({ unit, maxLength: 50 }), (name) => {
    const shown = escapeName(name);
    return shown.isWellFormed() && !/[\\*_~`|<>[\]#@\n]/.test(shown.replace(/\\[^\w\s]|\\_/g, ''));
  });
  await fc.assert(property, { seed: 5, numRuns: 2000 });
});
