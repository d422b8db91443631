// The faces that a phone shows. They need none of the portraits, which a page can fetch later.
import { rankOf, suitOf, type Card, type Suit } from '@longrun/engine';
import { onBlankCard, type CardOptions } from './blank.ts';
import { archedCrown, jacksCap, queensCrown } from './crowns.ts';
import { inked } from './figure.ts';
import { joker } from './joker.ts';
import { chooseInk, chooseCourtColours, type CourtColours } from './palette.ts';
import { rankGlyph } from './ranks.ts';
import { suitMarks } from './suits.ts';
import { element, placed, shape } from './svg.ts';

export interface FaceOptions extends CardOptions {
  /** Blue diamonds and green clubs. */
  fourColour?: boolean;
  /** With `tall`: rank and suit keep to the left, which is all that shows in a fanned row. */
  fanned?: boolean;
}

/** As `cardFace`, but a card that is not tall is always compact. */
export function smallCardFace(card: Card | 'joker', options: FaceOptions = {}): string {
  const { fourColour = false, compact = false, tall = false, highContrast = false } = options;
  if (card === 'joker') {
    const jester = joker(chooseInk(card, fourColour, highContrast), compact || tall);
    return onBlankCard(tall ? placed(jester, 0, 15) : jester, options);
  }
  const suit = suitOf(card);
  const tallDraw = options.fanned ? fannedFace : tallFace;
  const draw = tall ? tallDraw : compactFace;
  const ink = chooseInk(suit, fourColour, highContrast);
  return onBlankCard(draw(rankOf(card), suit, ink, chooseCourtColours(suit, fourColour)), options);
}

/** On a small card a face would be a smudge, so the suit itself wears the cap or crown. */
function courtEmblem(rank: number, suit: Suit, { robe }: CourtColours, ink: string): string {
  const mark = suitMarks(suit, ink, 42, [50, 112]);
  if (rank === 11) return mark + placed(inked(jacksCap(robe), 2), 50, 43, 0.8);
  if (rank === 12) return mark + placed(inked(queensCrown(robe), 2), 50, 47, 0.9);
  return mark + placed(inked(archedCrown(robe), 2), 50, 48, 0.7, 0.85);
}

/** All below the index, which a page hides on a covered card. */
export function wrapBody(drawing: string): string {
  return element('g', { class: 'card-body' }, drawing);
}

function compactFace(rank: number, suit: Suit, ink: string, colours: CourtColours): string {
  // Play goes by rank alone, so the rank takes most of the strip, and is widened to open it up.
  const index =
    placed(shape(ink, rankGlyph(rank)), 7.5, 6, 0.365, rank === 10 ? 0.43 : 0.46) +
    suitMarks(suit, ink, 32, [78.5, 24.5]);
  if (rank > 10) return index + wrapBody(courtEmblem(rank, suit, colours, ink));
  return index + wrapBody(suitMarks(suit, ink, 66, [50, 93]));
}

function largeRank(rank: number, ink: string): string {
  return placed(shape(ink, rankGlyph(rank)), 8, 8, 0.52, rank === 10 ? 0.48 : 0.57);
}

function tallFace(rank: number, suit: Suit, ink: string, colours: CourtColours): string {
  const index = largeRank(rank, ink) + suitMarks(suit, ink, 23, [82, 21]);
  if (rank > 10) return index + wrapBody(placed(courtEmblem(rank, suit, colours, ink), 0, 24));
  return index + wrapBody(suitMarks(suit, ink, 68, [50, 117]));
}

function fannedFace(rank: number, suit: Suit, ink: string, colours: CourtColours): string {
  const index = largeRank(rank, ink) + suitMarks(suit, ink, 20, [83, 19], [83, 151]);
  if (rank > 10) return index + placed(courtEmblem(rank, suit, colours, ink), -4, 38, 0.78);
  return index + suitMarks(suit, ink, 54, [35, 106]);
}
