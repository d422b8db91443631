// Written by tools/build.ts.

/** Red, green and blue of each entry, in base64. */
export const PALETTE: string;
/** Each sprite's packed stamp in base64, by the sprite's key. */
export const STAMPS: Readonly<Record<string, string>>;
