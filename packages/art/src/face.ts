import { DECK, rankOf, suitOf, type Card, type Suit } from '@longrun/engine';
import { ace } from './ace.ts';
import { onBlankCard } from './blank.ts';
import { courtPortrait } from './court.ts';
import { chooseInk, chooseCourtColours, type CourtColours } from './palette.ts';
import { pips } from './pips.ts';
import { rankGlyph } from './ranks.ts';
import { smallCardFace, wrapBody, type FaceOptions } from './small-face.ts';
import { suitMarks } from './suits.ts';
import { placed, shape } from './svg.ts';

/** A whole `<svg>` with no size of its own and no ids, so a page can hold any number of them. */
export function cardFace(card: Card | 'joker', options: FaceOptions = {}): string {
  const { fourColour = false, compact = false, tall = false, highContrast = false } = options;
  if (card !== 'joker' && !DECK.includes(card)) {
    throw new RangeError(
      `There is no card ${JSON.stringify(card)}. Name one like 7H, TS or joker.`,
    );
  }
  if (card === 'joker' || compact || tall) return smallCardFace(card, options);
  const suit = suitOf(card);
  const ink = chooseInk(suit, fourColour, highContrast);
  return onBlankCard(
    fullFace(rankOf(card), suit, ink, chooseCourtColours(suit, fourColour)),
    options,
  );
}

function fullFace(rank: number, suit: Suit, ink: string, colours: CourtColours): string {
  const index =
    placed(shape(ink, rankGlyph(rank)), 9, 8.5, 0.31) + suitMarks(suit, ink, 28, [78, 24]);
  if (rank > 10) return index + wrapBody(courtPortrait(rank, suit, colours));
  return index + wrapBody(rank === 1 ? ace(suit, ink) : pips(rank, suit, ink));
}
