import { CARD_HEIGHT, CARD_WIDTH, TALL_CARD_HEIGHT } from './card-size.ts';
import { IVORY } from './palette.ts';
import { element, panel } from './svg.ts';

export interface CardOptions {
  /** Bolder and simpler, for cards under about 64 px wide. */
  compact?: boolean;
  /** 100 by 170 in place of 100 by 140, and as bold as a compact card. */
  tall?: boolean;
  /** Pure white, a strong outline and darker inks. */
  highContrast?: boolean;
}

export function measureHeight({ tall }: CardOptions): number {
  return tall ? TALL_CARD_HEIGHT : CARD_HEIGHT;
}

export function isSmall({ compact = false, tall = false }: CardOptions): boolean {
  return compact || tall;
}

/** Prints a drawing on a blank card. A small card needs a wider edge to part it from the next. */
export function onBlankCard(drawing: string, options: CardOptions): string {
  const small = isSmall(options);
  const height = measureHeight(options);
  const [paper, edge, width] = options.highContrast
    ? ['#ffffff', '#000000', small ? 3 : 2]
    : [IVORY, '#9c937d', small ? 2 : 0.75];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${CARD_WIDTH} ${height}`,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  return element('svg', attributes, panel(height, width / 2, paper, edge, width) + drawing);
}
