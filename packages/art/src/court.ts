import type { Suit } from '@longrun/engine';
import { inNiche } from './figure.ts';
import { jack } from './jack.ts';
import { king } from './king.ts';
import type { Livery } from './palette.ts';
import { queen } from './queen.ts';

export function courtPortrait(rank: number, suit: Suit, livery: Livery): string {
  const figure = rank === 11 ? jack : rank === 12 ? queen : king;
  return inNiche(livery.niche, figure(suit, livery), suit === 'H' || suit === 'C');
}
