// Each effect is a few small elements that move by transform and opacity alone, and then go.
import { say } from '@longrun/words/feel';

const EASE_OUT = 'cubic-bezier(.15,.75,.3,1)';
/** Sparks turned by this angle each never line up. */
const GOLDEN_ANGLE = 2.4;

/** A square on the screen, by its middle. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

export function toSpot({ x, y, width, height }: DOMRect): Spot {
  return { x: x + width / 2, y: y + height / 2, size: width };
}

export function placeAt({ style }: HTMLElement, { x, y, size }: Spot): void {
  style.cssText = `left:${x - size / 2}px;top:${y - size / 2}px;font-size:${size}px`;
}

function addEffect(
  layer: Element,
  kind: string,
  spot: Spot,
  frames: Keyframe[],
  timing: KeyframeAnimationOptions,
): HTMLElement {
  const effect = layer.appendChild(document.createElement('i'));
  effect.className = kind;
  placeAt(effect, spot);
  effect.animate(frames, timing).onfinish = () => effect.remove();
  return effect;
}

function spreadRing(layer: Element, spot: Spot, delay = 0): void {
  const frames = [
    { transform: 'scale(.25)', opacity: 0.9, easing: EASE_OUT },
    { transform: 'scale(1)', opacity: 0 },
  ];
  addEffect(layer, 'ring', spot, frames, { duration: 1300, delay });
}

/** They fly about `spot.size` from it. */
function throwSparks(layer: Element, spot: Spot, count: number, size: number): void {
  for (let spark = 0; spark < count; spark++) {
    const reach = spot.size * (0.5 + (0.5 * spark) / count);
    const [x, y] = [
      Math.sin(spark * GOLDEN_ANGLE) * reach,
      -Math.cos(spark * GOLDEN_ANGLE) * reach,
    ];
    const frames = [
      { transform: 'translate(0,0) scale(.4)', opacity: 1, easing: EASE_OUT },
      { transform: `translate(${x}px,${y}px) scale(1)`, opacity: 1, offset: 0.65 },
      { transform: `translate(${x}px,${y + size}px) scale(.3)`, opacity: 0 },
    ];
    const own = { ...spot, size: size * (1 - (spark % 3) * 0.22) };
    addEffect(layer, 'spark', own, frames, { duration: 1000 + (spark % 4) * 130 });
  }
}

function pop(layer: Element, kind: string, spot: Spot, duration: number): HTMLElement {
  const frames = [
    { transform: 'scale(.3) rotate(-25deg)', opacity: 0, easing: 'cubic-bezier(.3,1.6,.5,1)' },
    { transform: 'scale(1) rotate(0deg)', opacity: 1, offset: 0.25 },
    { transform: 'scale(1) rotate(0deg)', opacity: 1, offset: 0.82 },
    { transform: 'scale(.85) rotate(0deg)', opacity: 0 },
  ];
  return addEffect(layer, kind, spot, frames, { duration });
}

/** A star where the last card of a peak or column lay. */
export function showSummit(layer: Element, slot: Spot): void {
  spreadRing(layer, { ...slot, size: slot.size * 3 });
  throwSparks(layer, { ...slot, size: slot.size * 1.5 }, 7, slot.size * 0.32);
  pop(layer, 'star', { ...slot, size: slot.size * 0.95 }, 1400);
}

/** A medal with the run's length. Each `milestone` from 1 to 3 has more around it than the last. */
export function showMilestone(layer: Element, room: Spot, run: number, milestone: number): void {
  const medal = { ...room, size: room.size * (0.7 + 0.1 * milestone) };
  const duration = 1300 + 300 * milestone;
  if (milestone > 1) {
    const frames = [0, 1, 1, 0].map((opacity, turn) => ({
      transform: `rotate(${turn * 14}deg) scale(${turn ? 1 : 0.5})`,
      opacity,
    }));
    addEffect(layer, 'rays', { ...room, size: room.size * (1.4 * milestone - 0.4) }, frames, {
      duration,
    });
  }
  for (let ring = 0; ring < milestone; ring++)
    spreadRing(layer, { ...room, size: room.size * (1.2 + 0.8 * milestone) }, ring * 180);
  throwSparks(
    layer,
    { ...room, size: room.size * (0.3 + 0.8 * milestone) },
    7 * milestone,
    room.size * (0.14 + 0.04 * milestone),
  );
  const face = pop(layer, 'medal', medal, duration);
  face.appendChild(document.createElement('small')).textContent = say('medal');
  face.appendChild(document.createElement('b')).textContent = String(run);
}

/** At the foot of the card's place, which no card needs now that it has gone. */
export function showPoints(layer: Element, { x, width, bottom }: DOMRect, text: string): void {
  const chip = layer.appendChild(document.createElement('b'));
  chip.className = 'rising';
  chip.textContent = text;
  chip.style.cssText = `left:${x + width / 2}px;top:${bottom}px`;
  chip.onanimationend = chip.onanimationcancel = () => chip.remove();
}
