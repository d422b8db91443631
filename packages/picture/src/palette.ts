import type { Tint } from './sprite.ts';

/** At one byte a pixel, a picture is a third of the size and is compressed that much faster. */
export class Palette {
  /** Three bytes an entry. Entry 0 is the felt, so a canvas of zeros is an empty table. */
  readonly bytes: Uint8Array;
  /** The entry for each colour at six bits a channel, found when first asked for. */
  readonly #nearest = new Int16Array(1 << 18).fill(-1);

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  findEntry(red: number, green: number, blue: number): number {
    const cell = ((red >> 2) << 12) | ((green >> 2) << 6) | (blue >> 2);
    const known = this.#nearest[cell] as number;
    if (known >= 0) return known;
    return (this.#nearest[cell] = this.#search(red & 252, green & 252, blue & 252));
  }

  /** What each entry becomes under a tint. */
  mapTint({ colour, opacity, multiply }: Tint): Uint8Array {
    const tint = Buffer.from(colour.slice(1), 'hex');
    const mixed = this.bytes.map((beneath, at) => {
      const above = (tint[at % 3] as number) * (multiply ? beneath / 255 : 1);
      return Math.round(beneath + (above - beneath) * opacity);
    });
    return Uint8Array.from({ length: mixed.length / 3 }, (_, entry) => {
      const [red = 0, green = 0, blue = 0] = mixed.subarray(3 * entry);
      return this.findEntry(red, green, blue);
    });
  }

  /** The entry nearest to the middle of the cell that has this corner. */
  #search(red: number, green: number, blue: number): number {
    const { bytes } = this;
    let best = 0;
    let least = Infinity;
    for (let at = 0; at < bytes.length; at += 3) {
      const r = (bytes[at] as number) - red - 1.5;
      const g = (bytes[at + 1] as number) - green - 1.5;
      const b = (bytes[at + 2] as number) - blue - 1.5;
      const distance = r * r + g * g + b * b;
      if (distance >= least) continue;
      least = distance;
      best = at / 3;
    }
    return best;
  }
}
