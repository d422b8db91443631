// The picture has symbols where it would have words, so that one atlas serves every language.
import { DEEP_FELT, GOLD, SAGE, type Sprite } from './sprite.ts';

const STAR =
  'M24 3l6.2 13.4 14.6 1.8-10.8 10 2.9 14.5L24 35.5l-12.9 7.2L14 28.2l-10.8-10 14.6-1.8z';

function drawSmallCard(x: number, y: number): string {
  return `<rect x="${x}" y="${y}" width="22" height="30" rx="4" stroke="${DEEP_FELT}" stroke-width="3"/>`;
}

/** Each in a square of 48. */
const SHAPES = {
  star: `<path d="${STAR}"/>`,
  flag: '<rect x="12" y="3" width="4" height="40" rx="2"/><path d="M15 4l26 10-26 10z"/><ellipse cx="17" cy="42" rx="13" ry="3.5"/>',
  cards: drawSmallCard(1, 17) + drawSmallCard(13, 9) + drawSmallCard(25, 1),
  arrow: '<path d="M4 24L24 7v12h20v10H24v12z"/>',
} as const;

function symbolSprite(shape: keyof typeof SHAPES, size: number, colour: string): Sprite {
  return {
    key: `symbol ${shape} ${size}`,
    width: size,
    height: size,
    markup: () => `<g transform="scale(${size / 48})" fill="${colour}">${SHAPES[shape]}</g>`,
  };
}

export const SYMBOLS = {
  score: symbolSprite('star', 48, SAGE),
  strokes: symbolSprite('flag', 48, SAGE),
  run: symbolSprite('cards', 48, SAGE),
  /** From a puzzle's next card to its waste. */
  draw: symbolSprite('arrow', 56, SAGE),
  win: symbolSprite('star', 96, GOLD),
} as const;
