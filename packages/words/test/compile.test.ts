import { expect, test } from 'vitest';
import { compileCatalogue } from '../tools/compile.ts';

const compile = (source: string): string => compileCatalogue('demo.ftl', 'demo', source);

test.each([
  [
    'a syntax error',
    'a = Fine\nb = { $count ->\n  [one] No default\n}\n',
    /^demo\.ftl:\d: .*default/,
  ],
  ['an id used twice', 'a = One\na = Two\n', /^demo\.ftl:2: a is defined twice/],
  ['an unknown message', 'a = { b }\n', /in a, there is no message b/],
  ['an unknown term', 'a = { -b }\n', /in a, there is no term -b/],
  ['an unknown function', 'a = { ROUND($n) }\n', /in a, there is no function ROUND/],
  ['an attribute', 'a = One\n  .title = Two\n', /in a, write a message for each attribute/],
])('a catalogue with %s fails the build and names the place', (_fault, source, message) => {
  expect(() => compile(source)).toThrow(message);
});

test('parameters are typed by their use, through references to other messages too', () => {
  const module = compile(`plain = Hello
cards = { $count ->
    [one] a card
   *[other] { $count } cards
  }
left = { $name } has { cards } and { SIGNED($points) }
`);
  expect(module).toContain("'plain': [];");
  expect(module).toContain(
    "'left': [parameters: { readonly 'name': string | number; readonly 'count': number; readonly 'points': number }];",
  );
});

test('comments for translators are left out of the module', () => {
  expect(compile('### File\n\n# Note\na = One\n')).not.toMatch(/File|Note/);
});
