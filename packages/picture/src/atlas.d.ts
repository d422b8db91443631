// tools/build.ts writes the module itself.
import type { PackedStamp } from './stamp.ts';

/** Red, green and blue of each entry, in base64. */
export const PALETTE: string;
/** By the sprite's key. */
export const STAMPS: Readonly<Record<string, PackedStamp>>;
