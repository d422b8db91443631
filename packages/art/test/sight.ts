import type { Colour } from './picture.ts';

type Matrix = readonly (readonly number[])[];

/** From linear RGB to what is seen without one kind of cone (Machado, Oliveira and Fernandes, 2009). */
export const COLOUR_BLINDNESS: Record<string, Matrix> = {
  protanopia: [
    [0.152, 1.053, -0.205],
    [0.115, 0.786, 0.099],
    [-0.004, -0.048, 1.052],
  ],
  deuteranopia: [
    [0.367, 0.861, -0.228],
    [0.28, 0.673, 0.047],
    [-0.012, 0.043, 0.969],
  ],
  tritanopia: [
    [1.256, -0.077, -0.179],
    [-0.078, 0.931, 0.148],
    [0.005, 0.691, 0.304],
  ],
};

/** Each as a share of white's. */
const TO_XYZ = [
  [0.434, 0.376, 0.19],
  [0.213, 0.715, 0.072],
  [0.018, 0.109, 0.873],
];

function multiply(matrix: Matrix, colour: Colour): Colour {
  return matrix.map((row) =>
    Math.max(
      0,
      row.reduce((sum, by, at) => sum + by * colour[at]!, 0),
    ),
  );
}

function toLab(colour: Colour, sight: Matrix): Colour {
  const linear = colour.map((value) =>
    value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  const [x, y, z] = multiply(TO_XYZ, multiply(sight, linear)).map((share) =>
    share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 16 / 116,
  );
  return [116 * y! - 16, 500 * (x! - y!), 200 * (y! - z!)];
}

/** The distance in CIELAB, where about 2 can just be seen. */
export function measureColourGap(one: Colour, other: Colour, sight: Matrix): number {
  const from = toLab(one, sight);
  return Math.hypot(...toLab(other, sight).map((value, at) => value - from[at]!));
}
