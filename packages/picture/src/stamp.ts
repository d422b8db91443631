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

/** The lengths of `runs` and `edge`, then the three lists, deflated and in base64. */
export function packStamp({ runs, edge, entries }: Stamp): string {
  const parts = [Uint32Array.of(runs.length, edge.length), runs, edge].map(
    ({ buffer }) => new Uint8Array(buffer),
  );
  return zlib.deflateSync(Buffer.concat([...parts, entries])).toString('base64');
}

export function unpackStamp(packed: string): Stamp {
  const { buffer } = new Uint8Array(zlib.inflateSync(Buffer.from(packed, 'base64')));
  const [runs = 0, edge = 0] = new Uint32Array(buffer, 0, 2);
  return {
    runs: new Uint16Array(buffer, 8, runs),
    edge: new Uint16Array(buffer, 8 + 2 * runs, edge),
    entries: new Uint8Array(buffer, 8 + 2 * (runs + edge)),
  };
}
