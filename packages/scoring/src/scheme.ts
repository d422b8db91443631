import { rulesOf, type RulesSource, type SchemeId } from '@longrun/engine';

/** What each thing is worth. Penalties are negative. */
export interface Scheme {
  readonly id: SchemeId;
  /** The n-th card of a run earns n times this, plus `cardOffset`. */
  readonly card: number;
  readonly cardOffset: number;
  /** For each card that is still on the tableau, from the deal on. */
  readonly cardLeft: number;
  /** For the first, second and third card to go of those that cover nothing. Empty without them. */
  readonly peaks: readonly number[];
  readonly draw: number;
  /** For each column or pyramid, when it is cleared. */
  readonly group: number;
  readonly win: number;
  /** For each card left in the stock, on a win only. */
  readonly stockCard: number;
  readonly joker: number;
  readonly undo: number;
  /** Instead of `undo`, for an undo directly after another. */
  readonly repeatedUndo: number;
  /** Set where winning pays nothing, so that a loss could otherwise outscore a win. */
  readonly winOutranksScore: boolean;
}

const NO_POINTS = {
  card: 0,
  cardOffset: 0,
  cardLeft: 0,
  peaks: [],
  draw: 0,
  group: 0,
  win: 0,
  stockCard: 0,
  joker: 0,
  undo: 0,
  repeatedUndo: 0,
  winOutranksScore: false,
};

const GOLF_POINTS = {
  ...NO_POINTS,
  group: 400,
  win: 3000,
  stockCard: 200,
  joker: -1000,
  undo: -400,
  repeatedUndo: -100,
};

const SCHEMES: Readonly<Record<SchemeId, Scheme>> = {
  peaks: { id: 'peaks', ...NO_POINTS, card: 10, winOutranksScore: true },
  golf: { id: 'golf', ...GOLF_POINTS, card: 20 },
  'golf-peaks': { id: 'golf-peaks', ...GOLF_POINTS, card: 40 },
  // The total is minus the strokes, so that higher is better here too.
  strokes: {
    id: 'strokes',
    ...NO_POINTS,
    cardLeft: -1,
    stockCard: 1,
    joker: -3,
    undo: -1,
    repeatedUndo: -1,
  },
  hogue: { id: 'hogue', ...NO_POINTS, card: 1, peaks: [15, 15, 30], draw: -5 },
  arcade: { id: 'arcade', ...NO_POINTS, card: 200, cardOffset: -100, peaks: [500, 1000, 5000] },
};

export function schemeOf(rules: RulesSource): Scheme {
  return SCHEMES[rulesOf(rules).scheme];
}

/** Whether players read the score as strokes, which are minus the total. */
export function countsStrokes(rules: RulesSource): boolean {
  return rulesOf(rules).scheme === 'strokes';
}
