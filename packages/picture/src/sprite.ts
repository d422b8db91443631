import { cardFace } from '@longrun/art';
import type { Card } from '@longrun/engine';

/** A translucent colour laid over what is already painted. */
export interface Tint {
  readonly colour: string;
  readonly opacity: number;
  readonly multiply: boolean;
}

/** A piece of the picture that is rasterised at build time. Equal keys mean equal pixels. */
export interface Sprite {
  readonly key: string;
  readonly width: number;
  readonly height: number;
  /** SVG elements, in pixels from the sprite's top left corner. */
  readonly markup: () => string;
  /** Set where the markup is only a shape, within which the picture is tinted. */
  readonly tint?: Tint;
}

export const FELT = '#14513f';
export const GOLD = '#e9c46a';
export const CREAM = '#fbf7ec';
export const SAGE = '#a9cdbd';
export const DEEP_FELT = '#0d3b2e';

export function traySprite(width: number, height: number): Sprite {
  const markup = (): string =>
    `<rect width="${width}" height="${height}" rx="22" fill="${DEEP_FELT}"/>`;
  return { key: `tray ${width} ${height}`, width, height, markup };
}

/** A digit or the minus sign, in the middle of its box. */
export function digitSprite(digit: string, size: number, colour: string): Sprite {
  const width = Math.ceil(size * 0.4) * 2;
  return {
    key: `digit ${digit} ${size} ${colour}`,
    width,
    height: Math.round(size * 1.3),
    markup: () =>
      `<text x="${width / 2}" y="${size}" font-family="Inter" font-weight="700" font-size="${size}" text-anchor="middle" fill="${colour}">${digit}</text>`,
  };
}

/** The plate behind the number of cards in the stock. */
export function badgeSprite(): Sprite {
  const markup = (): string =>
    `<rect x="1" y="1" width="78" height="48" rx="24" fill="${DEEP_FELT}" stroke="${GOLD}" stroke-width="2"/>`;
  return { key: 'badge', width: 80, height: 50, markup };
}

/** A hand of cards fanned out, for a cleared table. */
export function fanSprite(): Sprite {
  const hand: Card[] = ['TS', 'JH', 'QC', 'KD', 'AS'];
  const markup = (): string =>
    hand
      .map(
        (card, index) =>
          `<g transform="rotate(${(index - 2) * 12} 280 480)"><rect x="208" y="12" width="144" height="201" rx="13" fill="#04201a" opacity=".4"/><svg x="210" y="14" width="140" height="196">${cardFace(card)}</svg></g>`,
      )
      .join('');
  return { key: 'fan', width: 560, height: 270, markup };
}
