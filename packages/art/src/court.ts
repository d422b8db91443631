import type { Suit } from '@longrun/engine';
import { inNiche } from './figure.ts';
import { jack } from './jack.ts';
import { king } from './king.ts';
import type { CourtColours } from './palette.ts';
import { queen } from './queen.ts';

export function courtPortrait(rank: number, suit: Suit, colours: CourtColours): string {
  const figure = rank === 11 ? jack : rank === 12 ? queen : king;
  return inNiche(colours.niche, figure(suit, colours), suit === 'H' || suit === 'C');
}
