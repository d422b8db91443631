import type { Suit } from '@longrun/engine';

export const IVORY = '#fffcf4';
export const GOLD = '#e9c46a';
/** Gold that still shows as a fine line on ivory. */
export const OLD_GOLD = '#c2953a';
export const NAVY = '#232a44';
export const STEEL = '#eef1f4';
export const RED = '#c0272d';

// The green leans to blue, since a grass green and this red look alike to colour-blind players.
const INKS = { S: '#1c2130', H: RED, D: '#1f48d0', C: '#007d70', joker: '#6b3596' };
const DARK_INKS = { S: '#000000', H: '#a80010', D: '#1424b8', C: '#00635a', joker: '#4f1580' };

export function chooseInk(
  suit: Suit | 'joker',
  fourColour: boolean,
  highContrast: boolean,
): string {
  const inks = highContrast ? DARK_INKS : INKS;
  if (!fourColour && suit === 'D') return inks.H;
  if (!fourColour && suit === 'C') return inks.S;
  return inks[suit];
}

/** The colours of one suit's court. The robe follows the ink, so a figure shows its suit's colour. */
export interface CourtColours {
  robe: string;
  trim: string;
  niche: string;
  skin: string;
}

const LIVERIES = {
  S: { robe: '#2c3a63', trim: '#86a5cf', niche: '#e1e9f2', skin: '#fbe3cb' },
  H: { robe: RED, trim: '#2f5590', niche: '#fbe4da', skin: '#fde6d2' },
  D: { robe: '#c93d28', trim: '#27666e', niche: '#fbeccb', skin: '#edbf94' },
  C: { robe: '#2d3d45', trim: '#6fa58e', niche: '#e3eddc', skin: '#d9a276' },
};

export function chooseCourtColours(suit: Suit, fourColour: boolean): CourtColours {
  const colours = LIVERIES[suit];
  if (fourColour && suit === 'D') return { ...colours, robe: INKS.D, trim: '#e08a3c' };
  if (fourColour && suit === 'C') return { ...colours, robe: INKS.C, trim: '#2d3d45' };
  return colours;
}
