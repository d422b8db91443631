import { createRequire } from 'node:module';
import { Resvg } from '@resvg/resvg-js';
import type { Scene } from '../src/scene.ts';
import { FELT, type Sprite } from '../src/sprite.ts';

const FONT = createRequire(import.meta.url).resolve(
  '@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf',
);

/** SVG elements, ready to be rasterised with no system font. */
export function loadMarkup(width: number, height: number, markup: string): Resvg {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${markup}</svg>`;
  const fontFiles = markup.includes('<text') ? [FONT] : [];
  return new Resvg(svg, { font: { loadSystemFonts: false, fontFiles } });
}

function writeTint({ tint }: Sprite): string {
  if (!tint) return '';
  const blend = tint.multiply ? ' style="mix-blend-mode:multiply"' : '';
  return ` fill="${tint.colour}" fill-opacity="${tint.opacity}"${blend}`;
}

/** A whole scene as one SVG image. */
export function loadScene({ width, height, pieces }: Scene): Resvg {
  const placed = pieces.map(
    ({ sprite, x, y }) =>
      `<g transform="translate(${x} ${y})"${writeTint(sprite)}>${sprite.markup()}</g>`,
  );
  const felt = `<rect width="${width}" height="${height}" fill="${FELT}"/>`;
  return loadMarkup(width, height, felt + placed.join(''));
}
