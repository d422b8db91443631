import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { DECK, rankOf } from '@longrun/engine';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { cardBack, cardFace, type FaceOptions } from '../src/index.ts';
import { difference, rasterise } from './picture.ts';

const BOTH = [false, true];
const STYLES = BOTH.flatMap((compact) =>
  BOTH.flatMap((fourColour) => BOTH.map((highContrast) => ({ compact, fourColour, highContrast }))),
);

function deck(options: FaceOptions): string[] {
  const faces = [...DECK, 'joker' as const].map((card) => cardFace(card, options));
  return [...faces, cardBack(options)];
}

function everyMatch(pattern: RegExp): string[] {
  const markup = STYLES.flatMap(deck).join('');
  return [...new Set(markup.match(pattern))].sort();
}

test('every card is a whole SVG with a view box and no size of its own', () => {
  for (const svg of STYLES.flatMap(deck)) {
    expect(svg).toMatch(
      /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" viewBox="0 0 100 140".*<\/svg>$/,
    );
    expect(svg).not.toMatch(/<svg[^>]* (width|height)=|NaN|undefined|Infinity|d=""/);
  }
});

test('cards use only the plain shapes and colours that every renderer draws alike', () => {
  expect(everyMatch(/(?<=<)\w+/g)).toEqual(['g', 'path', 'rect', 'svg']);
  const allowed = /^(class|d|fill|height|rx|stroke(-\w+)?|transform|viewBox|width|x|xmlns|y)$/;
  expect(everyMatch(/(?<= )[\w:-]+(?==)/g).filter((name) => !allowed.test(name))).toEqual([]);
  for (const paint of everyMatch(/(?<=(fill|stroke)=")[^"]*/g)) {
    expect(paint).toMatch(/^(#[\da-f]{6}|none)$/);
  }
});

test('a card looks the same nested in a larger picture, and paints nothing outside itself', () => {
  const frame = (content: string) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-20 -20 140 180">${content}</svg>`;
  const whole = { left: 0, top: 0, right: 70, bottom: 90 };
  for (const svg of [...deck({}), ...deck({ compact: true })]) {
    const clipped = svg.replace('<svg', '<svg width="100" height="140"');
    const unclipped = svg.replace('<svg', '<g').replace('</svg>', '</g>');
    expect(difference(rasterise(frame(clipped), 70), rasterise(frame(unclipped), 70), whole)).toBe(
      0,
    );
  }
});

test('only a large court has more than a handful of elements', () => {
  const elements = (svg: string) => svg.match(/<\w/g)!.length;
  for (const card of DECK) {
    const isCourt = rankOf(card) > 10;
    expect(elements(cardFace(card)), card).toBeLessThanOrEqual(isCourt ? 46 : 11);
    expect(elements(cardFace(card, { compact: true })), card).toBeLessThanOrEqual(isCourt ? 13 : 6);
  }
  expect(elements(cardBack())).toBeLessThanOrEqual(10);
});

test.each([
  ['the usual deck with the geometry', 10, '{ cardBack, cardFace, smallCardFace, tableGeometry }'],
  ['the package, with the decks that load when chosen,', 12, '*'],
])('%s is under %i kB, minified and gzipped', (_, limit, names) => {
  const { outputFiles } = buildSync({
    stdin: {
      contents: `export ${names} from './index.ts'`,
      resolveDir: fileURLToPath(new URL('../src', import.meta.url)),
    },
    external: ['@longrun/engine'],
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  expect(gzipSync(outputFiles[0]!.contents).length).toBeLessThan(limit * 1000);
});
