import { PALETTE, STAMPS } from '#atlas';
import { paintStamp, tintUnderStamp } from './canvas.ts';
import { Palette } from './palette.ts';
import { encodePng } from './png.ts';
import { layOutBoard, type Board } from './scene.ts';
import type { Sprite, Tint } from './sprite.ts';
import { unpackStamp, type Stamp } from './stamp.ts';

const palette = new Palette(Buffer.from(PALETTE, 'base64'));
/** Unpacked when first used. The whole atlas comes to about 8 MB. */
const stamps = new Map<string, Stamp>();
const tints = new Map<Tint, Uint8Array>();

function loadStamp({ key }: Sprite): Stamp {
  const packed = STAMPS[key];
  if (packed === undefined) throw new Error(`The atlas has no sprite “${key}”.`);
  const stamp = stamps.get(key) ?? unpackStamp(packed);
  stamps.set(key, stamp);
  return stamp;
}

function loadTint(tint: Tint): Uint8Array {
  const entries = tints.get(tint) ?? palette.mapTint(tint);
  tints.set(tint, entries);
  return entries;
}

/** A game as a PNG, put together from sprites that were rasterised when the package was built. */
export function drawBoard(board: Board): Uint8Array {
  const { width, height, pieces } = layOutBoard(board);
  const canvas = { width, height, palette, pixels: new Uint8Array(width * height) };
  for (const { sprite, x, y } of pieces) {
    const [origin, stamp] = [y * width + x, loadStamp(sprite)];
    if (sprite.tint) tintUnderStamp(canvas, origin, stamp, loadTint(sprite.tint));
    else paintStamp(canvas, origin, stamp);
  }
  return encodePng(canvas);
}
