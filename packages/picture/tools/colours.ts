import { DECK } from '@longrun/engine';
import { cardSprites, LOOKS, emptySlotSprite } from '../src/card.ts';
import { Palette } from '../src/palette.ts';
import { CREAM, digitSprite, fanSprite, FELT, GOLD, SAGE, traySprite } from '../src/sprite.ts';
import type { Sprite } from '../src/sprite.ts';
import { loadScene } from './raster.ts';

const SIZE = 256;
/** Colours closer than this, as a sum of squares, share an entry. Raised until all fit. */
const CLOSE = 64;

type Colour = readonly [red: number, green: number, blue: number];

function distance(a: Colour, b: Colour): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;
}

/** The colours of one sprite of each kind: the felt first, and then by how common they are. */
function sampleColours(): Colour[] {
  const faces = [...DECK.filter((card) => /[AJQK][HS]/.test(card)), 'joker', 'back'] as const;
  const piles: Sprite[][] = [
    [fanSprite()],
    [traySprite(60, 60)],
    [emptySlotSprite(80)],
    ...[GOLD, CREAM, SAGE].flatMap((colour) =>
      Array.from('123480', (digit) => [digitSprite(digit, 40, colour)]),
    ),
    ...faces.flatMap((face) => LOOKS.map((look) => cardSprites(face, 80, look))),
  ];
  let width = 0;
  const pieces = piles.flatMap((pile) => {
    const x = width;
    width += Math.max(...pile.map((sprite) => sprite.width));
    return pile.map((sprite) => ({ sprite, x, y: 0 }));
  });
  const { pixels } = loadScene({ width, height: fanSprite().height, pieces }).render();
  const counts = new Map([[Number.parseInt(FELT.slice(1), 16), Infinity]]);
  for (let at = 0; at < pixels.length; at += 4) {
    const colour = pixels.readUInt32BE(at) >>> 8;
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([colour]) => [colour >> 16, (colour >> 8) & 255, colour & 255]);
}

/** Flat colours come first and so are kept exactly; the rest are spread over their blends. */
function spread(colours: readonly Colour[], apart: number): Colour[] {
  const kept: Colour[] = [];
  for (const colour of colours) {
    if (kept.every((other) => distance(colour, other) >= apart)) kept.push(colour);
    if (kept.length > SIZE) return spread(colours, apart * 1.25);
  }
  return kept;
}

export function choosePalette(): Palette {
  return new Palette(Uint8Array.from(spread(sampleColours(), CLOSE).flat()));
}
