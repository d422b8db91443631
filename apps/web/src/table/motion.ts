// Animation from the difference between two views. The page always shows the new position at once;
// only the pictures travel, and they take no clicks, so input never waits for them.
import { isCard, type Move, type View } from '@longrun/engine';
import { still } from '../settings/appearance.ts';

const FLIGHT = { duration: 300, easing: 'cubic-bezier(.25,.7,.25,1)', fill: 'backwards' } as const;
const FLIP = { duration: 300, fill: 'backwards' } as const;
const DEAL_GAP_MS = 14;

export function findSlot(table: Element, slot: number): Element | null {
  return table.querySelector(`[data-slot="${slot}"]`);
}

function findPicture(holder: Element | null): Element | null {
  return holder?.querySelector('.card:last-of-type') ?? null;
}

interface Flight {
  readonly picture: Element | null;
  readonly from: Element | DOMRect | null;
  readonly delay?: number;
}

/** Measures every flight before starting any, so that the page is laid out once. */
function fly(flights: readonly Flight[]): void {
  const measured = flights.map(({ picture, from, delay = 0 }) => ({
    picture,
    delay,
    start: from instanceof Element ? from.getBoundingClientRect() : from,
    end: picture?.parentElement?.getBoundingClientRect(),
  }));
  for (const { picture, delay, start, end } of measured) {
    if (!picture || !start || !end) continue;
    const x = start.x + start.width / 2 - end.x - end.width / 2;
    const y = start.y + start.height / 2 - end.y - end.height / 2;
    const scale = [start.width / end.width, 1];
    picture.animate({ translate: [`${x}px ${y}px`, '0 0'], scale }, { ...FLIGHT, delay });
  }
}

function flip(picture: Element | null): void {
  const turn = (degrees: number): string => `perspective(600px) rotateY(${degrees}deg)`;
  const offset = [0, 0.5, 0.5, 1];
  picture?.animate({ transform: [turn(0), turn(90), turn(-90), turn(0)], offset }, FLIP);
  picture?.animate({ opacity: [1, 1, 0, 0], offset }, { ...FLIP, pseudoElement: '::after' });
}

export function animateDeal(table: Element, firstSlot = 0): void {
  if (still.value) return;
  const from = table.querySelector('.stock') ?? table.querySelector('.waste');
  const flights = [...table.querySelectorAll('[data-slot]')].map((holder, slot) => ({
    picture: findPicture(holder),
    from,
    delay: slot * DEAL_GAP_MS,
  }));
  fly(flights.slice(firstSlot));
}

let droppedAt: DOMRect | null = null;

/** A dragged card that is played at once flies on from where it was let go. */
export function noteDrop(box: DOMRect): void {
  droppedAt = box;
  setTimeout(() => (droppedAt = null));
}

/** Takes a dragged picture back to its slot. */
export function animateReturn(picture: HTMLElement): void {
  if (!still.value) picture.animate({ translate: [picture.style.translate, '0 0'] }, FLIGHT);
  picture.style.translate = '';
}

export function animateChange(table: Element, before: View, after: View): void {
  if (still.value) return;
  const waste = table.querySelector('.waste');
  const stock = table.querySelector('.stock');
  const flights: Flight[] = [];
  const flips: (Element | null)[] = [];

  if (after.wastePile.length > before.wastePile.length) {
    const picture = findPicture(waste);
    const slot = before.tableau.findIndex(({ card }) => card === after.waste);
    const drawn = slot < 0 && after.waste !== 'joker';
    const source = drawn ? stock : table.querySelector('[data-move=joker]');
    flights.push({ picture, from: slot < 0 ? source : (droppedAt ?? findSlot(table, slot)) });
    if (drawn && !stock?.matches('.open')) flips.push(picture);
  }
  if (after.stock > before.stock) flights.push({ picture: findPicture(stock), from: waste });
  after.tableau.forEach(({ state, card }, slot) => {
    const was = before.tableau[slot]?.state;
    if (was === 'empty' && state !== 'empty') {
      flights.push({ picture: findPicture(findSlot(table, slot)), from: waste });
    } else if (was === 'face-down' && card) {
      flips.push(findPicture(findSlot(table, slot)));
    }
  });
  fly(flights);
  flips.forEach(flip);
}

export function shake(element: Element | null): void {
  if (still.value) return;
  element?.animate(
    { rotate: ['0deg', '-4deg', '3deg', '-2deg', '0deg'] },
    { duration: 320, easing: 'ease-out' },
  );
}

export function animateRefusal(table: Element, view: View, move: Move): void {
  const slot = view.tableau.findIndex(({ card }) => card === move);
  shake(
    isCard(move) ? findPicture(findSlot(table, slot)) : table.querySelector(`[data-move=${move}]`),
  );
}
