// Rasterises every sprite into dist/atlas.js, so that drawing needs no rasteriser and no font.
import { writeFileSync } from 'node:fs';
import type { Palette } from '../src/palette.ts';
import type { Sprite } from '../src/sprite.ts';
import { packStamp, type Stamp } from '../src/stamp.ts';
import { choosePalette } from './colours.ts';
import { loadMarkup } from './raster.ts';
import { listSprites } from './sprites.ts';

function rasterise({ width, height, markup, tint }: Sprite, palette: Palette): Stamp {
  const { pixels } = loadMarkup(width, height, markup()).render();
  // A tint has no soft edge: it takes the pixels that its shape mostly covers.
  const opaque = tint ? 128 : 255;
  const entries: number[] = [];
  const runs: number[] = [];
  const edge: number[] = [];
  for (let y = 0; y < height; y++) {
    let length = 0;
    for (let x = 0; x <= width; x++) {
      const pixel = x < width ? pixels.readUInt32BE(4 * (y * width + x)) : 0;
      const red = pixel >>> 24;
      const green = (pixel >> 16) & 255;
      const blue = (pixel >> 8) & 255;
      const alpha = pixel & 255;
      if (alpha >= opaque) {
        entries.push(palette.findEntry(red, green, blue));
        length++;
        continue;
      }
      if (length > 0) runs.push(x - length, y, length);
      if (alpha > 0) edge.push(x, y, red, green, blue, alpha);
      length = 0;
    }
  }
  return {
    entries: Uint8Array.from(entries),
    runs: Uint16Array.from(runs),
    edge: Uint16Array.from(edge),
  };
}

const palette = choosePalette();
const outlines: string[] = [];
const stamps = listSprites().map((sprite) => {
  const [outline, entries] = packStamp(rasterise(sprite, palette));
  if (!outlines.includes(outline)) outlines.push(outline);
  return `  ${JSON.stringify(sprite.key)}: [OUTLINES[${outlines.indexOf(outline)}], '${entries}'],`;
});
writeFileSync(
  new URL('../dist/atlas.js', import.meta.url),
  `export const PALETTE = '${Buffer.from(palette.bytes).toString('base64')}';
const OUTLINES = ${JSON.stringify(outlines, null, 2)};
export const STAMPS = {
${stamps.join('\n')}
};
`,
);
