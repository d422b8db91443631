// What all the figures share. They are drawn looking left, with x = 0 down the middle and y running
// from 0 at the top of the niche to 186 at its foot.
import { GOLD, IVORY, NAVY, OLD_GOLD, RED } from './palette.ts';
import { element, flat, line, placed, shape } from './svg.ts';

const SCALE = 0.46;
export const SHOULDERS = 'M-76 186C-76 148-62 130-20 120H20C62 130 76 148 76 186Z';

/** Puts a figure in an arched niche below the index. */
export function inNiche(colour: string, figure: string, looksRight = false): string {
  const niche =
    shape(colour, 'M-90 186V84A90 86 0 0 1 90 84V186Z', { stroke: OLD_GOLD, 'stroke-width': 1.6 }) +
    line(GOLD, 1, 'M-85 185V84A85 81 0 0 1 85 84V185');
  const sill = line(OLD_GOLD, 2, 'M-90 186H90');
  return placed(niche + inked(figure) + sill, 50, 47.5, SCALE, looksRight ? -SCALE : SCALE);
}

export function inked(figure: string, width = 1.2): string {
  return element('g', { stroke: NAVY, 'stroke-width': width }, figure);
}

/** A shape with lines on it. In one path, a curved line would cut a hole in the fill. */
export function engraved(colour: string, outline: string, lines: string): string {
  return shape(colour, outline) + shape('none', lines);
}

export function blush(size: number, cheeks: string): string {
  return line('#e5604d', size, cheeks, { 'stroke-opacity': 0.28 });
}

export function head(skin: string): string {
  return (
    shape(skin, 'M-22 52C-25 64-25 76-24 85-22 100-13 112-4 112 8 112 22 101 24 86V52Z') +
    blush(9, 'M-17 89h.1M11 90h1') +
    flat(IVORY, 'M-20 77Q-15 73-9 77-15 81-20 77M2 77Q9 72 16 77 9 81 2 77') +
    line(NAVY, 4.6, 'M-14.5 76.7h.1M8 76.7h.1') +
    line(
      NAVY,
      1.4,
      'M-21 76.5Q-15 72.5-9 77M2 77Q8 71.5 17 76.5M2 68Q10 64 18 69M-21 68Q-14 64-9 68M-6 76Q-6 83-9 89-7 93-2 91',
    )
  );
}

export function lips(y: number): string {
  return flat(RED, `M-12 ${y}q3 1 5-.5l2 1 2-1q3 1.5 7 0c-4 8-13 8-16 .5`);
}

/** Something held upright, drawn with the grip at its origin. */
export function held(skin: string, thing: string): string {
  const cuff = shape(IVORY, 'M-10 2 3 12-1 20Q-12 19-16 8Z');
  const hand = engraved(
    skin,
    'M-10 5C-11-3-7-10-1-11Q6-13 6-8 11-7 8-3 11 1 7 2 9 6 5 7 6 11 0 11-7 11-10 5Z',
    'M6-8-2-6M8-3 0-2M7 2H0M5 7H0',
  );
  return placed(thing + cuff + hand, -59, 163);
}
