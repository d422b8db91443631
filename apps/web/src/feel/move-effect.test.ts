import { newGame, rulesOf, view, type GameEvent, type NewGame } from '@longrun/engine';
import { expect, test } from 'vitest';
import { findMoveEffect } from './move-effect.ts';
import { composeTune } from './tune.ts';

function playCard(run: number, slot = 27, setup: NewGame = { variant: 'tripeaks', deal: 1 }) {
  const events: GameEvent[] = [{ type: 'played', card: '3C', slot, run }];
  return findMoveEffect({ view: view(newGame(setup)), events })!;
}

test('every fifth card of a run is a milestone, and a greater one at 10 and at 15', () => {
  const runs = [1, 4, 5, 6, 10, 15, 16, 20];
  expect(runs.map((run) => playCard(run).milestone)).toEqual([0, 0, 1, 0, 2, 3, 0, 3]);
  const notes = [4, 5, 10, 15].map((run) => composeTune(playCard(run), false).length);
  expect(notes).toEqual([...new Set(notes)].sort((a, b) => a - b));
  expect(composeTune(playCard(15), true)).toHaveLength(1);
});

test('each card of a run sounds higher than the last for three octaves, and none is shrill', () => {
  const pitches = Array.from(
    { length: 52 },
    (_, at) => composeTune(playCard(at + 1), true)[0]!.hertz,
  );
  for (let at = 1; at < 22; at++) expect(pitches[at]).toBeGreaterThan(pitches[at - 1]!);
  expect(Math.max(...pitches)).toBeLessThan(2100);
});

test.each([
  ['tripeaks', 3],
  ['golf', 5],
] as const)('%s has %i summits', (variant, count) => {
  const { slots } = rulesOf(variant);
  expect(slots.filter((_, slot) => playCard(1, slot, { variant, deal: 1 }).summit)).toHaveLength(
    count,
  );
});
