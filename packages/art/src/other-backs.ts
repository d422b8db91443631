// The backs that a player may choose in place of the sunrise. Each is bold enough for a phone.
import { measureHeight, onBlankCard, type CardOptions } from './blank.ts';
import { GOLD, IVORY } from './palette.ts';
import { element, line, panel, placed, shape } from './svg.ts';

/** The picture lies inside the frame, this far from the card's edge. */
const INSET = 8.5;
const WIDTH = 100 - 2 * INSET;
const MIDDLE = WIDTH / 2;
const STAR = 'M0-10Q1.5-1.5 10 0 1.5 1.5 0 10-1.5 1.5-10 0-1.5-1.5 0-10Z';
const PETALS =
  'M0 0C-8-6-5-12 0-15 5-12 8-6 0 0 6-8 12-5 15 0 12 5 6 8 0 0 8 6 5 12 0 15-5 12-8 6 0 0-6 8-12 5-15 0-12-5-6-8 0 0Z';

function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

/** Rows of ripples, each lapping over the one behind. */
function drawWaves(height: number, field: string): string {
  const radius = WIDTH / 4;
  let rows = '';
  for (let row = 0; (row - 2) * 12 < height; row++) {
    const centres = row % 2 ? [0, MIDDLE, WIDTH] : [radius, WIDTH - radius];
    const rings = (size: number): string => centres.map((x) => circle(x, row * 12, size)).join('');
    rows +=
      shape(field, rings(radius), { stroke: '#d9efe9', 'stroke-width': 1.5 }) +
      line('#5fb0b3', 1.5, rings(radius - 5) + rings(radius - 10));
  }
  return rows;
}

/** A crescent moon over two hills. */
function drawNight(height: number): string {
  const stars = [
    [15, 0.11, 0.55],
    [68, 0.1, 0.35],
    [60, 0.3, 0.75],
    [11, 0.56, 0.35],
    [71, 0.6, 0.45],
    [38, 0.68, 0.3],
  ] as const;
  const moon = 'M6-23A24 24 0 1 0 21 13 21 21 0 0 1 6-23Z';
  const hills =
    shape('#6b55a3', 'M0-26Q22-40 48-24T83-28V0H0Z') +
    shape('#21153f', 'M0-12Q30-8 52-19T83-16V0H0Z');
  return (
    placed(shape(GOLD, moon), MIDDLE - 1, height * 0.38) +
    stars.map(([x, down, size]) => placed(shape(IVORY, STAR), x, height * down, size)).join('') +
    placed(hills, 0, height)
  );
}

/** Flowers on a trellis. */
function drawGarden(height: number): string {
  const rows = Math.round(height / MIDDLE);
  const step = height / rows;
  let garden = '';
  for (let row = 0; row < rows; row++) {
    for (const x of [MIDDLE / 2, WIDTH - MIDDLE / 2]) {
      const y = (row + 0.5) * step;
      const frame = `M${x} ${y - step / 2}l${MIDDLE / 2} ${step / 2}L${x} ${y + step / 2}l${-MIDDLE / 2} ${-step / 2}Z`;
      garden +=
        shape('#a5394a', frame, { stroke: GOLD, 'stroke-width': 0.9 }) +
        placed(shape('#fbe4da', PETALS), x, y, 0.85) +
        shape(GOLD, circle(x, y, 2.6) + circle(MIDDLE, row * step, 2.2));
    }
  }
  return garden + shape(GOLD, circle(MIDDLE, height, 2.2));
}

const BACKS = {
  waves: { field: '#0f4f63', dark: '#06303d', draw: drawWaves },
  night: { field: '#3b2a6e', dark: '#251850', draw: drawNight },
  garden: { field: '#7d1f30', dark: '#560f1d', draw: drawGarden },
};

export type BackName = 'waves' | 'night' | 'garden';

export const OTHER_BACKS: readonly BackName[] = ['waves', 'night', 'garden'];

/** As `cardBack`, with another picture. */
export function otherBack(name: BackName, options: CardOptions = {}): string {
  const { field, dark, draw } = BACKS[name];
  const colour = options.highContrast ? dark : field;
  const height = measureHeight(options);
  // An inner `<svg>` cuts the picture off at the frame, and needs no id as a clip path would.
  const window = { x: INSET, y: INSET, width: WIDTH, height: height - 2 * INSET };
  return onBlankCard(
    panel(height, options.highContrast ? INSET : 4, colour) +
      element('svg', window, draw(window.height, colour)) +
      panel(height, INSET, 'none', GOLD, 1.4),
    options,
  );
}
