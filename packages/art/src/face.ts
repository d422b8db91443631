import { DECK, rankOf, suitOf, type Card, type Suit } from '@longrun/engine';
import { ace } from './ace.ts';
import { onBlankCard, type CardOptions } from './blank.ts';
import { courtEmblem, courtPortrait } from './court.ts';
import { joker } from './joker.ts';
import { inkOf, liveryOf, type Livery } from './palette.ts';
import { pips } from './pips.ts';
import { rankGlyph } from './ranks.ts';
import { suitMarks } from './suits.ts';
import { element, placed, shape } from './svg.ts';

export interface FaceOptions extends CardOptions {
  /** Blue diamonds and green clubs. */
  fourColour?: boolean;
  /** With `tall`: rank and suit keep to the left, which is all that shows in a fanned row. */
  fanned?: boolean;
}

/** A whole `<svg>` with no size of its own and no ids, so a page can hold any number of them. */
export function cardFace(card: Card | 'joker', options: FaceOptions = {}): string {
  const { fourColour = false, compact = false, tall = false, highContrast = false } = options;
  if (card === 'joker') {
    const jester = joker(inkOf(card, fourColour, highContrast), compact || tall);
    return onBlankCard(tall ? placed(jester, 0, 15) : jester, options);
  }
  if (!DECK.includes(card)) {
    throw new RangeError(
      `There is no card ${JSON.stringify(card)}. Name one like 7H, TS or joker.`,
    );
  }
  const suit = suitOf(card);
  const tallDraw = options.fanned ? fannedFace : tallFace;
  const draw = tall ? tallDraw : compact ? compactFace : fullFace;
  const ink = inkOf(suit, fourColour, highContrast);
  return onBlankCard(draw(rankOf(card), suit, ink, liveryOf(suit, fourColour)), options);
}

/** All below the index, which a page hides on a covered card. */
function wrapBody(drawing: string): string {
  return element('g', { class: 'card-body' }, drawing);
}

function compactFace(rank: number, suit: Suit, ink: string, livery: Livery): string {
  // Play goes by rank alone, so the rank takes most of the strip, and is widened to open it up.
  const index =
    placed(shape(ink, rankGlyph(rank)), 7.5, 6, 0.365, rank === 10 ? 0.43 : 0.46) +
    suitMarks(suit, ink, 32, [78.5, 24.5]);
  if (rank > 10) return index + wrapBody(courtEmblem(rank, suit, livery, ink));
  return index + wrapBody(suitMarks(suit, ink, 66, [50, 93]));
}

function largeRank(rank: number, ink: string): string {
  return placed(shape(ink, rankGlyph(rank)), 8, 8, 0.52, rank === 10 ? 0.48 : 0.57);
}

function tallFace(rank: number, suit: Suit, ink: string, livery: Livery): string {
  const index = largeRank(rank, ink) + suitMarks(suit, ink, 23, [82, 21]);
  if (rank > 10) return index + wrapBody(placed(courtEmblem(rank, suit, livery, ink), 0, 24));
  return index + wrapBody(suitMarks(suit, ink, 68, [50, 117]));
}

function fannedFace(rank: number, suit: Suit, ink: string, livery: Livery): string {
  const index = largeRank(rank, ink) + suitMarks(suit, ink, 20, [83, 19], [83, 151]);
  if (rank > 10) return index + placed(courtEmblem(rank, suit, livery, ink), -4, 38, 0.78);
  return index + suitMarks(suit, ink, 54, [35, 106]);
}

function fullFace(rank: number, suit: Suit, ink: string, livery: Livery): string {
  const index =
    placed(shape(ink, rankGlyph(rank)), 9, 8.5, 0.31) + suitMarks(suit, ink, 28, [78, 24]);
  if (rank > 10) return index + wrapBody(courtPortrait(rank, suit, livery));
  return index + wrapBody(rank === 1 ? ace(suit, ink) : pips(rank, suit, ink));
}
