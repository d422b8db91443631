// MT19937, seeded as Python's `random.Random(n)` seeds it. The constants are the algorithm's own.
const SIZE = 624;
const SHIFT = 397;

function seedState(key: readonly number[]): Uint32Array {
  const state = new Uint32Array(SIZE);
  const word = (index: number): number => state[index] ?? 0;
  const spread = (index: number, factor: number): number =>
    Math.imul(word(index) ^ (word(index) >>> 30), factor);

  state[0] = 19650218;
  for (let index = 1; index < SIZE; index++) state[index] = spread(index - 1, 1812433253) + index;

  let cursor = 1;
  const mix = (factor: number, addend: number): void => {
    state[cursor] = (word(cursor) ^ spread(cursor - 1, factor)) + addend;
    if (++cursor < SIZE) return;
    state[0] = word(SIZE - 1);
    cursor = 1;
  };
  for (let step = 0; step < SIZE; step++) {
    const position = step % key.length;
    mix(1664525, (key[position] ?? 0) + position);
  }
  for (let step = 1; step < SIZE; step++) mix(1566083941, -cursor);
  state[0] = 0x80000000;
  return state;
}

/** The stream of 53-bit doubles in [0, 1) for a seed. */
export function seedTwister(seed: number): () => number {
  const high = Math.floor(seed / 2 ** 32);
  const state = seedState(high > 0 ? [seed >>> 0, high] : [seed]);
  const word = (index: number): number => state[index % SIZE] ?? 0;
  let cursor = 0;

  // Each word is twisted as it is needed, since a shuffle uses only a sixth of them.
  function next(): number {
    const joined = (word(cursor) & 0x80000000) | (word(cursor + 1) & 0x7fffffff);
    let bits = word(cursor + SHIFT) ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[cursor] = bits;
    cursor = (cursor + 1) % SIZE;
    bits ^= bits >>> 11;
    bits ^= (bits << 7) & 0x9d2c5680;
    bits ^= (bits << 15) & 0xefc60000;
    return (bits ^ (bits >>> 18)) >>> 0;
  }

  return () => ((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53;
}
