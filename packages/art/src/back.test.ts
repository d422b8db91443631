import { expect, test } from 'vitest';
import { contrast, rasterise } from '../test/picture.ts';
import { cardBack } from './back.ts';
import { cardFace } from './face.ts';
import { OTHER_BACKS, otherBack } from './other-backs.ts';

/** What WCAG asks of a shape that is not text. */
const GRAPHIC_CONTRAST = 3;
const TABLES = { green: [20, 81, 63], black: [21, 24, 28], sage: [201, 216, 197] };

test.each([{}, { compact: true }, { highContrast: true }, { compact: true, highContrast: true }])(
  'a back 26 px wide with %j stands apart from a face, and from dark and pale tables',
  (options) => {
    const back = rasterise(cardBack(options), 26);
    const rim = [0, 1].map((y) => back.at(13, y));
    const field = back.at(5, 31);
    const paper = rasterise(cardFace('2S', options)).at(50, 6);
    expect(contrast(field, paper)).toBeGreaterThanOrEqual(4.5);
    for (const [name, table] of Object.entries(TABLES)) {
      const best = Math.max(...[...rim, field].map((colour) => contrast(colour, table)));
      expect(best, name).toBeGreaterThanOrEqual(GRAPHIC_CONTRAST);
    }
  },
);

test.each(OTHER_BACKS)('the %s back keeps inside its frame, and is no face at a glance', (name) => {
  for (const options of [{}, { tall: true }, { highContrast: true }]) {
    const back = rasterise(otherBack(name, options));
    const margin = Array.from({ length: 100 }, (_, y) => String(back.at(5, y + 20)));
    expect(new Set(margin).size).toBe(1);
    const inside = margin.flatMap((_, y) =>
      margin.slice(20).map((_, x) => back.at(x + 10, y + 20)),
    );
    const dark = inside.filter((colour) => contrast(colour, [255, 252, 244]) >= GRAPHIC_CONTRAST);
    expect(dark.length / inside.length).toBeGreaterThan(0.5);
  }
});
