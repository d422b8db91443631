import type { Card } from '@longrun/engine';
import type { Ref } from 'vue';
import { animateReturn, noteDrop } from './motion.ts';

/** In pixels. A press that strays less is a tap. Phones give up on a tap at about 8. */
const DRAG_FROM = { mouse: 16, finger: 8 };

export interface Drag {
  /** The card in the player's hand. */
  readonly dragged: Ref<Card | null>;
  /** Hears whether the card touched the waste. */
  readonly drop: (card: Card, onWaste: boolean) => void;
}

function overlaps(one: DOMRect, other: DOMRect): boolean {
  return (
    one.left < other.right &&
    other.left < one.right &&
    one.top < other.bottom &&
    other.top < one.bottom
  );
}

/** A mouse clicks the button at the end of a drag, which would play the card wherever it fell. */
function ignoreClick(button: HTMLElement): void {
  const soon = new AbortController();
  const options = { capture: true, signal: soon.signal };
  button.addEventListener('click', (click) => click.stopImmediatePropagation(), options);
  setTimeout(() => soon.abort());
}

/** Only the card's picture follows the pointer. */
export function pickUp(press: PointerEvent, card: Card, { dragged, drop }: Drag): void {
  const button = press.currentTarget as HTMLElement;
  const picture = button.querySelector<HTMLElement>('.card');
  if (!picture || !press.isPrimary || press.button !== 0) return;
  const byMouse = press.pointerType === 'mouse';
  const held = new AbortController();

  const follow = ({ clientX, clientY }: PointerEvent): void => {
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    if (Math.hypot(x, y) >= DRAG_FROM[byMouse ? 'mouse' : 'finger']) dragged.value = card;
    if (dragged.value) picture.style.translate = `${x}px ${y}px`;
  };

  const release = ({ type }: PointerEvent): void => {
    held.abort();
    if (!dragged.value) return;
    dragged.value = null;
    const box = picture.getBoundingClientRect();
    const waste = button.closest('main')?.querySelector('.waste')?.getBoundingClientRect();
    if (byMouse) ignoreClick(button);
    animateReturn(picture);
    if (type === 'pointercancel') return;
    noteDrop(box);
    drop(card, waste !== undefined && overlaps(box, waste));
  };

  // On the window, since a key or another tab may take the card away in mid-drag.
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    const handle = type === 'pointermove' ? follow : release;
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), {
      signal: held.signal,
    });
  }
}
