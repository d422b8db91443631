import { formatBoard, newGame, VARIANTS, type Game } from '@longrun/engine';
import { expect, test } from 'vitest';
import { cardsKey, listRevealingKeys } from './seen-cards.ts';

const drawn = (layout: string, deal = 5): Game =>
  newGame({ variant: 'golf', deal, rules: { layout } });
const reveals = (seen: Game, next: Game): boolean =>
  listRevealingKeys(next).includes(cardsKey(seen));
const WALL = drawn('#.#.#.#.#/#.#.#.#.#');

test('a house layout and any other game on its deck give each other away', () => {
  const presets = VARIANTS.filter(({ stock }) => stock > 0);
  const others = presets.map(({ id }) => newGame({ variant: id, deal: 5 }));
  for (const other of [...others, drawn('.#.#.#.#.#/#.#.#.#.#.#')]) {
    const pasted = newGame({ ...other.setup, deal: undefined, board: formatBoard(other) });
    expect([reveals(WALL, other), reveals(other, WALL), reveals(WALL, pasted)]).toEqual([
      true,
      true,
      true,
    ]);
    expect(reveals(other, drawn('#.#.#.#.#/#.#.#.#.#', 6))).toBe(false);
  }
});

test('other house rules leave the cards where they were', () => {
  const rules = { kings: 'dead', faceDown: false, scoring: 'hogue' } as const;
  const changed = newGame({ variant: 'tripeaks', deal: 5, rules });
  expect(reveals(changed, newGame({ variant: 'tripeaks', deal: 5 }))).toBe(true);
  expect(reveals(changed, newGame({ variant: 'golf', deal: 5 }))).toBe(false);
});
