import type { Suit } from '@longrun/engine';
import { OLD_GOLD } from './palette.ts';
import { suitMarks, type Centre } from './suits.ts';
import { line } from './svg.ts';

type Pattern = readonly [size: number, sideRows: number[], middleRows: number[]];

const PATTERNS: Record<number, Pattern> = {
  2: [29, [], [73, 112]],
  3: [23, [], [66, 93, 120]],
  4: [26, [73, 112], []],
  5: [24, [69, 117], [93]],
  6: [22, [66, 93, 120], []],
  7: [21, [66, 93, 120], [79.5]],
  8: [21, [66, 93, 120], [79.5, 106.5]],
  9: [18, [62.5, 83, 103.5, 124], [93]],
  10: [18, [62.5, 83, 103.5, 124], [73, 114]],
};

/** Three small peaks in a rule, which keeps the index's suit from being counted as a pip. */
const RULE = 'M9 50H40l3-2 3 2 4-3 4 3 3-2 3 2H91';

/** The body of a two to a ten. All pips stand upright, as the card is only read one way up. */
export function pips(rank: number, suit: Suit, ink: string): string {
  const [size, sides, middle] = PATTERNS[rank] ?? [0, [], []];
  const reach = middle.length > 0 ? 24 : 20;
  const column = (x: number, rows: number[]): Centre[] => rows.map((y) => [x, y]);
  const centres = [column(50 - reach, sides), column(50, middle), column(50 + reach, sides)];
  return line(OLD_GOLD, 0.7, RULE) + suitMarks(suit, ink, size, ...centres.flat());
}
