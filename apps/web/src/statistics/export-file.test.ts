import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { damaged, damagedJson, fuzzRuns } from '../../../../packages/engine/test/damage.ts';
import { ImportError, parseExport, readExport, writeExport } from './export-file.ts';

const readFixture = (name) =>
  readFileSync(new URL(`../../test/fixtures/${name}.json`, import.meta.url), 'utf8');
const V1 = readFixture('export-v1');

function changed(change) {
  const data = JSON.parse(V1);
  change(data);
  return JSON.stringify(data);
}

test('a version 1 export opens whole, and its daily is marked as from a file', async () => {
  const [daily, ...casual] = JSON.parse(V1).games;
  expect(await parseExport(V1)).toEqual([{ ...daily, unverified: true }, ...casual]);
});

test('an export with the fields added since 0.1.0 opens whole', async () => {
  const text = readFixture('export-v1-additions');
  expect(await parseExport(text)).toEqual(JSON.parse(text).games);
});

test('a version 2 export opens whole, and is written only for games that 0.1.0 would misread', async () => {
  const text = readFixture('export-v2');
  const games = await parseExport(text);
  expect(games).toEqual(JSON.parse(text).games);
  const files = [await parseExport(V1), ...games.map((game) => [game])].map(writeExport);
  expect(files.map((file) => JSON.parse(file).version)).toEqual([1, 2, 2]);
});

test('a file past the size limit is refused unread', async () => {
  await expect(readExport(new Blob([new Uint8Array(50_000_001)]))).rejects.toThrow(
    'limit of 50 MB',
  );
});

test('a result comes from replaying the game, not from the file', async () => {
  const games = await parseExport(
    changed(({ games }) => Object.assign(games[1], { won: true, score: 9999 })),
  );
  expect(games[1]).toMatchObject({ won: false, score: 0 });
});

test.each([
  ['cut short', V1.slice(0, 300), 'cut short'],
  ['of something else', '{"name":"x"}', 'not a Longrun export'],
  ['from a newer release', changed((data) => (data.version = 3)), 'newer Longrun'],
  [
    'with an unknown game',
    changed(({ games }) => (games[0].variant = 'spider')),
    /Game 1 .*“variant”/,
  ],
  [
    'with a daily whose score its longest run cannot reach',
    changed(({ games }) => (games[0].score = 12_000)),
    /Game 1 .*rules do not allow/,
  ],
  [
    'with an unfinished game',
    changed(({ games }) => games[2].record.moves.pop()),
    /Game 3 .*not finished/,
  ],
])('a file %s is refused with the cause', async (_what, content, cause) => {
  await expect(parseExport(content)).rejects.toThrow(cause);
});

test('a damaged file is refused with a reason, or gives games that export and import whole', async () => {
  const texts = ['export-v1', 'export-v1-additions', 'export-v2'].map(readFixture);
  const files = fc.oneof(
    ...texts.map(damagedJson),
    damaged(fc.constantFrom(...texts), ['"', ',', '{', '}', '0', '9', '-', 'e9', 'null']),
  );
  const outcomes = new Set();
  const property = fc.asyncProperty(files, async (file) => {
    const outcome = await parseExport(file).catch((error) => error);
    outcomes.add(outcome.constructor);
    if (Array.isArray(outcome)) expect(await parseExport(writeExport(outcome))).toEqual(outcome);
    else expect(outcome.message).not.toMatch(/undefined|NaN|not a function|Cannot read/);
  });
  await fc.assert(property, fuzzRuns(600));
  expect(outcomes).toEqual(new Set([Array, ImportError]));
});
