// A deck for weak eyes: no pips or portraits, only a rank and a suit as large as the card allows.
import { rankOf, suitOf, type Card } from '@longrun/engine';
import { measureHeight, onBlankCard } from './blank.ts';
import { chooseInk, IVORY } from './palette.ts';
import { rankGlyph } from './ranks.ts';
import { smallCardFace, wrapBody, type FaceOptions } from './small-face.ts';
import { suitMarks } from './suits.ts';
import { panel, placed, shape } from './svg.ts';

/** Ace to king, in the units of their glyphs. */
const RANK_WIDTHS = [92, 72, 72, 77, 72, 74, 73, 73, 74, 110, 72, 95, 93];
/** A wide rank is easier to tell from the others, up to this much wider than it was drawn. */
const MOST_STRETCH = 1.45;

interface Print {
  readonly rank: readonly [middle: number, top: number, width: number, height: number];
  readonly suit: readonly [x: number, y: number, size: number];
}

/** `strip` keeps to what shows of a covered card, and `whole` to what shows of a free one. */
const PRINTS = {
  plain: {
    strip: { rank: [32, 5, 51, 38], suit: [78, 24, 35] },
    whole: { rank: [50, 9, 82, 70], suit: [50, 110, 46] },
  },
  tall: {
    strip: { rank: [35, 6, 57, 53], suit: [81, 33, 29] },
    whole: { rank: [50, 10, 84, 86], suit: [50, 134, 56] },
  },
  fanned: {
    strip: { rank: [35, 6, 57, 53], suit: [81, 33, 29] },
    whole: { rank: [35.5, 10, 57, 84], suit: [35.5, 132, 54] },
  },
} as const;

function print(card: Card, ink: string, { rank, suit: [x, y, size] }: Print): string {
  const [middle, top, room, height] = rank;
  const drawn = RANK_WIDTHS[rankOf(card) - 1] ?? 100;
  const width = Math.min(room, (MOST_STRETCH * drawn * height) / 100);
  const glyph = shape(ink, rankGlyph(rankOf(card)), { stroke: ink, 'stroke-width': 2.5 });
  return (
    placed(glyph, middle - width / 2, top, height / 100, width / drawn) +
    suitMarks(suitOf(card), ink, size, [x, y])
  );
}

/** The large print lies over the index, which shows when a page hides a covered card's body. */
export function largePrintFace(card: Card | 'joker', options: FaceOptions = {}): string {
  if (card === 'joker') return smallCardFace(card, { ...options, compact: true });
  const { fourColour = false, highContrast = false, tall, fanned } = options;
  const ink = chooseInk(suitOf(card), fourColour, true);
  const { strip, whole } = tall ? PRINTS[fanned ? 'fanned' : 'tall'] : PRINTS.plain;
  const paper = panel(measureHeight(options), 3, highContrast ? '#ffffff' : IVORY);
  return onBlankCard(print(card, ink, strip) + wrapBody(paper + print(card, ink, whole)), options);
}
