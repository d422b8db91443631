import { parse, serialize, Resource } from '@fluent/syntax';
import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';

/** The same words, for two things that another language may name differently. */
const HOMONYMS = ['A joker', 'An undo', 'Try again'];

test('no phrase or sentence is written twice', () => {
  const places = new Map<string, string[]>();
  for (const file of globSync(join(import.meta.dirname, '../messages/en/*.ftl'))) {
    for (const entry of parse(readFileSync(file, 'utf8'), {}).body) {
      if (entry.type !== 'Message') continue;
      entry.comment = null;
      const text = serialize(new Resource([entry]), {}).replace(/^.*? =\s*|\n$/g, '');
      places.set(text, [...(places.get(text) ?? []), `${basename(file)} ${entry.id.name}`]);
    }
  }
  const repeated = [...places].filter(
    ([text, found]) => found.length > 1 && text.includes(' ') && !HOMONYMS.includes(text),
  );
  expect(places.size).toBeGreaterThan(500);
  expect(repeated).toEqual([]);
});
