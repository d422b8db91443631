import { isSmall, measureHeight, onBlankCard, type CardOptions } from './blank.ts';
import { CARD_HEIGHT } from './card-size.ts';
import { GOLD, IVORY } from './palette.ts';
import { line, panel, placed, shape } from './svg.ts';

// The scene's origin is the middle of the shore.
const SUN_Y = -36;
const SUN = 'M0-55a19 19 0 0 0 0 38 19 19 0 0 0 0-38';
const PEAKS_AND_LAKE = 'M-41 37V-3L-26-26-17-14 0-42 17-14 26-26 41-3V37Z';
const SUNLIT_SLOPES =
  'M-41 0V-3L-26-26-28-13-24-9-29 0ZM-25.5 0 0-42-3-23 2-15-5 0ZM17-14 26-26 24-13 28-9 25.5 0Z';
const SNOW =
  'M0-42-8.5-28-4-30-2-25 2-30 8.5-28ZM-26-26-31.2-18-27-20-25-17-21.5-20ZM26-26 20.8-19 25-20 27-17 31.2-18Z';

/** Rays from the sun, every other one reaching out to the frame. */
function rays(gaps: number, extraSky = 0): string {
  let path = '';
  for (let ray = 0; ray <= gaps; ray++) {
    const angle = (ray / gaps - 0.5) * Math.PI;
    const [dx, dy] = [Math.sin(angle), -Math.cos(angle)];
    const at = (radius: number): string =>
      `${(dx * radius).toFixed(1)} ${(dy * radius + SUN_Y).toFixed(1)}`;
    const toFrame = Math.min(37 / Math.abs(dx), (45 + extraSky) / Math.abs(dy));
    path += `M${at(24)}L${at(ray % 2 ? (24 + toFrame) / 2 + 1 : toFrame)}`;
  }
  return path;
}

/** Sunrise behind three peaks, over a lake. Like a face, it is a whole `<svg>`. */
export function cardBack(options: CardOptions = {}): string {
  const { highContrast } = options;
  const compact = isSmall(options);
  const height = measureHeight(options);
  const extraSky = height - CARD_HEIGHT;
  const [sky, shade] = highContrast ? ['#16336b', '#050f2b'] : ['#2b4f8a', '#1b3260'];
  const light = compact
    ? line(GOLD, 1.6, rays(12, extraSky) + 'M-22 9H22M-14 18H14M-5 27H5')
    : line(
        GOLD,
        0.7,
        rays(28) +
          'M-41 0H41M-30 5h9m4 0h34m4 0h9M-22 10h26m4 0h14M-17 15h8m4 0h22M-12 20h15m4 0h5M-7 25H7M-2 30H2',
      );
  const scene =
    shape(GOLD, SUN) +
    shape(shade, PEAKS_AND_LAKE) +
    shape('#7f9fd0', SUNLIT_SLOPES) +
    shape(IVORY, SNOW) +
    light;
  const frame = panel(height, 8.5, 'none', GOLD, compact ? 1.6 : 0.9);
  // On a dark table the black outline is lost, so a wide white border must mark the card's edge.
  const border = highContrast ? 8.5 : 4;
  return onBlankCard(
    panel(height, border, sky) + placed(scene, 50, 94 + extraSky) + frame,
    options,
  );
}
