import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../src/languages.ts';
import { compareWithEnglish } from '../tools/compare.ts';
import { readMessages } from '../tools/messages.ts';

const english = readMessages('en');
const others = Object.keys(LANGUAGES).filter((code) => code !== 'en');

test('each folder of messages is a language that is offered', () => {
  const folders = readdirSync(new URL('../messages', import.meta.url));
  expect(folders.sort()).toEqual(Object.keys(LANGUAGES).sort());
});

test.each(others)('%s has the messages, parameters and codes of English', (language) => {
  expect(compareWithEnglish(english, readMessages(language))).toEqual([]);
});

const select = (name: string, ...variants: string[]): string =>
  `a = { $${name} ->\n${variants.map((variant) => `  ${variant}\n`).join('')}}`;

function compare(original: string, translated: string): string[] {
  const read = (source: string) => [{ file: 'demo.ftl', subject: 'demo', source }];
  return compareWithEnglish(read(original), read(translated));
}

test.each([
  ['b is missing', 'a = A\nb = B', 'a = A'],
  ['b is not in English', 'a = A', 'a = A\nb = B'],
  ['a lacks $name', 'a = { $name }', 'a = A'],
  ['a has an extra $name', 'a = A', 'a = { $name }'],
  ['a lacks $name', 'a = { b }\nb = { $name }', 'a = A\nb = { $name }'],
  ['a lacks SHARE($x)', 'a = { SHARE($x) }', 'a = { $x }'],
  ['a lacks $x [won]', select('x', '[won] A', '*[lost] B'), select('x', '*[lost] B')],
  ['a has an extra $x [win]', select('x', '*[lost] B'), select('x', '[win] A', '*[lost] B')],
  ['a lacks $x [1]', select('x', '[1] A', '*[2] B'), select('x', '*[2] B')],
  ['a lacks $x [0]', select('x', '[0] A', '*[other] B'), select('x', '*[other] B')],
])('a translation is told that %s', (fault, original, translated) => {
  expect(compare(original, translated)).toEqual([`demo.ftl: ${fault}`]);
});

test('a language needs no plurals, and may have terms of its own', () => {
  expect(compare(select('n', '[one] A', '*[other] As'), '-b = B\na = { -b }')).toEqual([]);
});
