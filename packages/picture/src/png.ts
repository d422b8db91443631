import { ChunkType, ColorType, FilterMethod, writeChunks } from 'png-tools';
import { encode_IDAT_raw, encode_IHDR } from 'png-tools';
import type { Canvas } from './canvas.ts';
import { zlib } from './zlib.ts';

/** Higher levels take twice as long to save a few kilobytes. */
const COMPRESSION = { level: 3, chunkSize: 64 * 1024 };

export function encodePng({ width, height, pixels, palette }: Canvas): Uint8Array {
  const format = { width, height, colorType: ColorType.INDEXED, filter: FilterMethod.None };
  return writeChunks([
    { type: ChunkType.IHDR, data: encode_IHDR(format) },
    { type: ChunkType.PLTE, data: palette.bytes },
    { type: ChunkType.IDAT, data: zlib.deflateSync(encode_IDAT_raw(pixels, format), COMPRESSION) },
    { type: ChunkType.IEND },
  ]);
}
