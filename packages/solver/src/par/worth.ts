import type { Result, Scheme } from '@longrun/scoring';

/**
 * A scheme's points as small integers whose sums compare as results do, and fit in 16 bits. All
 * are even but a win, so a win breaks a tie and can be read back from a sum.
 */
export interface Worth {
  /** The n-th card of a run is worth n times this, plus `anyCard`. */
  readonly card: number;
  readonly anyCard: number;
  readonly group: number;
  /** By the number of peaks that have fallen: what they have paid together. */
  readonly peaks: readonly number[];
  readonly draw: number;
  readonly win: number;
  readonly stockCard: number;
  readonly joker: number;
  /** The final result of a game that stands at `score` and gains so much more. */
  result(score: number, gain: number): Result;
}

/** More than any two lines can differ by. */
const OUTRANKING_WIN = 8192;

function findCommonDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : findCommonDivisor(b, a % b);
}

export function priceScheme(scheme: Scheme): Worth {
  const { card, group, peaks, draw, win, stockCard, joker, winOutranksScore } = scheme;
  const anyCard = scheme.cardOffset - scheme.cardLeft;
  const prices = [card, anyCard, group, ...peaks, draw, win, stockCard, joker];
  const unit = prices.reduce(findCommonDivisor);
  const worth = (points: number): number => (2 * (points / unit)) | 0;
  const winMark = 1 + (winOutranksScore ? OUTRANKING_WIN : 0);
  let paid = 0;
  return {
    card: worth(card),
    anyCard: worth(anyCard),
    group: worth(group),
    peaks: [0, ...peaks.map((points) => (paid += worth(points)))],
    draw: worth(draw),
    win: worth(win) + winMark,
    stockCard: worth(stockCard),
    joker: worth(joker),
    result(score, gain) {
      const won = (gain & 1) === 1;
      return { won, score: score + ((won ? gain - winMark : gain) / 2) * unit };
    },
  };
}
