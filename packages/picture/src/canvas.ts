import type { Palette } from './palette.ts';
import type { Stamp } from './stamp.ts';

export interface Canvas {
  readonly width: number;
  readonly height: number;
  /** A palette entry for each pixel, row by row. */
  readonly pixels: Uint8Array;
  readonly palette: Palette;
}

/** `origin` is the index of the pixel at the stamp's top left corner. */
export function paintStamp(canvas: Canvas, origin: number, { entries, runs, edge }: Stamp): void {
  const { width, pixels, palette } = canvas;
  for (let run = 0, from = 0; run < runs.length; run += 3) {
    const to = origin + (runs[run + 1] as number) * width + (runs[run] as number);
    pixels.set(entries.subarray(from, (from += runs[run + 2] as number)), to);
  }
  const { bytes } = palette;
  for (let pixel = 0; pixel < edge.length; pixel += 6) {
    const at = origin + (edge[pixel + 1] as number) * width + (edge[pixel] as number);
    const beneath = 3 * (pixels[at] as number);
    const through = 1 - (edge[pixel + 5] as number) / 255;
    pixels[at] = palette.findEntry(
      (edge[pixel + 2] as number) + (bytes[beneath] as number) * through,
      (edge[pixel + 3] as number) + (bytes[beneath + 1] as number) * through,
      (edge[pixel + 4] as number) + (bytes[beneath + 2] as number) * through,
    );
  }
}

/** Replaces each entry that lies under the stamp's runs by its counterpart in `tinted`. */
export function tintUnderStamp(
  { width, pixels }: Canvas,
  origin: number,
  { runs }: Stamp,
  tinted: Uint8Array,
): void {
  for (let run = 0; run < runs.length; run += 3) {
    const start = origin + (runs[run + 1] as number) * width + (runs[run] as number);
    const end = start + (runs[run + 2] as number);
    for (let at = start; at < end; at++) pixels[at] = tinted[pixels[at] as number] as number;
  }
}
