import { zlib } from './zlib.ts';

/** A rasterised sprite. Its opaque runs are copied; only its soft edge needs blending. */
export interface Stamp {
  /** x, y and length of each opaque run. */
  readonly runs: Uint16Array;
  /** x, y, red, green, blue and alpha of each translucent pixel. The colour is premultiplied. */
  readonly edge: Uint16Array;
  /** The palette entries of all runs, end to end. */
  readonly entries: Uint8Array;
}

/** Deflated and in base64. The outline is apart, since all cards of one size have the same. */
export type PackedStamp = readonly [outline: string, entries: string];

function pack(bytes: Uint8Array | Uint16Array): string {
  return zlib.deflateSync(bytes, { level: 9 }).toString('base64');
}

function unpack(packed: string): Uint8Array {
  return new Uint8Array(zlib.inflateSync(Buffer.from(packed, 'base64')));
}

export function packStamp({ runs, edge, entries }: Stamp): PackedStamp {
  return [pack(Uint16Array.from([runs.length, ...runs, ...edge])), pack(entries)];
}

export function unpackStamp([packedOutline, entries]: PackedStamp): Stamp {
  const outline = new Uint16Array(unpack(packedOutline).buffer);
  const end = 1 + (outline[0] as number);
  return { runs: outline.subarray(1, end), edge: outline.subarray(end), entries: unpack(entries) };
}
