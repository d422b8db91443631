// The library ships no types. These cover what png.ts uses.
declare module 'png-tools' {
  interface Format {
    width: number;
    height: number;
    colorType: number;
    filter: number;
  }
  export const ChunkType: Record<'IHDR' | 'PLTE' | 'IDAT' | 'IEND', number>;
  export const ColorType: { INDEXED: number };
  export const FilterMethod: { None: number };
  export function encode_IHDR(format: Format): Uint8Array;
  export function encode_IDAT_raw(pixels: Uint8Array, format: Format): Uint8Array;
  export function writeChunks(chunks: { type: number; data?: Uint8Array }[]): Uint8Array;
}
