import { CARD_RADIUS, CARD_WIDTH } from './card-size.ts';

type Attributes = Record<string, string | number>;

/** One element. Every value is a constant of this package, so nothing needs escaping. */
export function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

/** A filled shape, which takes its group's outline if there is one. */
export function shape(fill: string, d: string, more: Attributes = {}): string {
  return element('path', { fill, ...more, d });
}

/** A filled shape that never has an outline. */
export function flat(fill: string, d: string): string {
  return shape(fill, d, { stroke: 'none' });
}

export function line(stroke: string, width: number, d: string, more: Attributes = {}): string {
  return shape('none', d, { stroke, 'stroke-width': width, ...more });
}

/** Round beads along a path: many dots for the price of one element. */
export function beads(colour: string, size: number, spacing: number, d: string): string {
  return line(colour, size, d, { 'stroke-dasharray': `.1 ${spacing}` });
}

/** Scales a drawing about its origin and puts that origin at x, y. A negative `scaleX` flips it. */
export function placed(
  content: string,
  x: number,
  y: number,
  scale = 1,
  scaleX: number = scale,
): string {
  const transform = `matrix(${scaleX} 0 0 ${scale} ${x} ${y})`;
  // A lone path carries its own transform, which saves an element.
  return /^<path(?![^>]*transform)[^>]*>$/.test(content)
    ? content.replace('<path', `<path transform="${transform}"`)
    : element('g', { transform }, content);
}

/** A path and its mirror image about x = 0. It may use only the commands M, L, Q, T, C, S and Z. */
export function paired(d: string): string {
  return (
    d + d.replace(/(-?[\d.]+) ?(-?[\d.]+)/g, (_, x: string, y: string) => ` ${-Number(x)} ${y}`)
  );
}

/** A rounded rectangle that follows the card's edge, `inset` units inside it. */
export function panel(
  height: number,
  inset: number,
  fill: string,
  stroke = 'none',
  strokeWidth = 0,
): string {
  return element('rect', {
    x: inset,
    y: inset,
    width: CARD_WIDTH - 2 * inset,
    height: height - 2 * inset,
    rx: Math.max(CARD_RADIUS - inset, 2),
    fill,
    stroke,
    'stroke-width': strokeWidth,
  });
}
