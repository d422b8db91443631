import { toRulesChoice, rulesOf } from '@longrun/engine';
import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { findCourse, COURSES } from './courses.ts';

const HOLES = COURSES.flatMap(({ holes }) => holes);

test('three courses have nine holes each, no two alike, all for strokes and some face down', () => {
  expect(COURSES.map(({ holes }) => holes.length)).toEqual([9, 9, 9]);
  expect(new Set(HOLES.map((hole) => rulesOf(hole).drawing)).size).toBe(27);
  expect(HOLES.filter((hole) => rulesOf(hole).scheme !== 'strokes')).toEqual([]);
  expect(COURSES.filter(({ holes }) => !holes.some((hole) => rulesOf(hole).faceDown))).toEqual([]);
});

test('a hole is written as the record of its game writes it', () => {
  for (const hole of HOLES) expect(hole).toEqual({ id: hole.id, ...toRulesChoice(hole) });
});

test('the holes stay as they are, since links and stored rounds name only the course', async () => {
  const kept = JSON.parse(
    await readFile(new URL('../test/fixtures/courses-v1.json', import.meta.url), 'utf8'),
  );
  expect(COURSES).toEqual(kept);
});

test('text that names no course finds none', () => {
  expect(['garden', 'constructor', ''].map((id) => findCourse(id)?.id)).toEqual([
    'garden',
    undefined,
    undefined,
  ]);
});
