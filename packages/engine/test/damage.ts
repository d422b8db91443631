// What fuzz tests feed a reader: good input with slips in it, and noise.
import * as fc from 'fast-check';

/** Seeded, so that a failure comes back. `FUZZ_TIMES=100` makes a longer search. */
export function fuzzRuns(numRuns: number): { seed: number; numRuns: number } {
  return { seed: 20261225, numRuns: numRuns * Number(process.env.FUZZ_TIMES ?? 1) };
}

const ODD_TEXT = ['', ' ', '\n', '\r\n', '\t', '\0', '\u00a0', '\ufeff', '\ud800', '__proto__'];

/** One of the samples with a few pieces cut, replaced or repeated, or else nothing but scraps. */
export function damaged(
  samples: fc.Arbitrary<string>,
  words: readonly string[],
): fc.Arbitrary<string> {
  const scrap = fc.oneof(
    { arbitrary: fc.constantFrom(...words), weight: 3 },
    fc.constantFrom(...ODD_TEXT),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  // Without a scrap, the piece is written twice.
  const edit = fc.tuple(fc.noBias(fc.nat(9999)), fc.nat(24), fc.nat(3), fc.option(scrap));
  const edited = fc.tuple(samples, fc.array(edit, { maxLength: 3 })).map(([sample, edits]) =>
    edits.reduce((text, [place, long, short, put]) => {
      const from = place % (text.length + 1);
      const to = from + (place % 5 === 0 ? long : short);
      return text.slice(0, from) + (put ?? text.slice(from, to).repeat(2)) + text.slice(to);
    }, sample),
  );
  const noise = fc.array(scrap, { maxLength: 80, size: 'max' }).map((scraps) => scraps.join(''));
  return fc.oneof({ arbitrary: edited, weight: 9 }, noise);
}

function listPaths(value: unknown): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...listPaths(inner).map((path) => [key, ...path]),
  ]);
}

function replaceAt(value: unknown, [key, ...rest]: string[], put: unknown): unknown {
  if (key === undefined) return put;
  const copy = structuredClone(value) as Record<string, unknown>;
  copy[key] = replaceAt(copy[key], rest, put);
  return copy;
}

/** A JSON text with one value, at any depth, left out or replaced by any other. */
export function damagedJson(text: string): fc.Arbitrary<string> {
  const whole: unknown = JSON.parse(text);
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, null, true, 0, 1, 2, -1, 0.5, 2 ** 53, '', '1', 'golf', [], {}),
  );
  return fc
    .tuple(fc.noBias(fc.constantFrom(...listPaths(whole))), value)
    .map(([path, put]) => JSON.stringify(replaceAt(whole, path, put)));
}
