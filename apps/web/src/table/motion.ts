// Animation from the difference between two views. The page always shows the new position at once;
// only the pictures travel, and they take no clicks, so input never waits for them.
import { isCard, type Move, type View } from '@longrun/engine';
import { still } from '../settings/appearance.ts';

const FLIGHT = { duration: 300, easing: 'cubic-bezier(.25,.7,.25,1)', fill: 'backwards' } as const;
const FLIP = { duration: 300, fill: 'backwards' } as const;
const DEAL_GAP_MS = 14;

export function slotElement(table: Element, slot: number): Element | null {
  return table.querySelector(`[data-slot="${slot}"]`);
}

function pictureIn(holder: Element | null): Element | null {
  return holder?.querySelector('.card:last-of-type') ?? null;
}

interface Flight {
  readonly picture: Element | null;
  readonly from: Element | null;
  readonly delay?: number;
}

/** Measures every flight before starting any, so that the page is laid out once. */
function fly(flights: readonly Flight[]): void {
  const measured = flights.map(({ picture, from, delay = 0 }) => ({
    picture,
    delay,
    start: from?.getBoundingClientRect(),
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
    picture: pictureIn(holder),
    from,
    delay: slot * DEAL_GAP_MS,
  }));
  fly(flights.slice(firstSlot));
}

export function animateChange(table: Element, before: View, after: View): void {
  if (still.value) return;
  const waste = table.querySelector('.waste');
  const stock = table.querySelector('.stock');
  const flights: Flight[] = [];
  const flips: (Element | null)[] = [];

  if (after.wastePile.length > before.wastePile.length) {
    const picture = pictureIn(waste);
    const slot = before.tableau.findIndex(({ card }) => card === after.waste);
    const drawn = slot < 0 && after.waste !== 'joker';
    const source = drawn ? stock : table.querySelector('[data-move=joker]');
    flights.push({ picture, from: slot < 0 ? source : slotElement(table, slot) });
    if (drawn) flips.push(picture);
  }
  if (after.stock > before.stock) flights.push({ picture: pictureIn(stock), from: waste });
  after.tableau.forEach(({ state, card }, slot) => {
    const was = before.tableau[slot]?.state;
    if (was === 'empty' && state !== 'empty') {
      flights.push({ picture: pictureIn(slotElement(table, slot)), from: waste });
    } else if (was === 'face-down' && card) {
      flips.push(pictureIn(slotElement(table, slot)));
    }
  });
  fly(flights);
  flips.forEach(flip);
}

/** A small shake of the head. */
export function animateRefusal(table: Element, view: View, move: Move): void {
  if (still.value) return;
  const refused = isCard(move)
    ? pictureIn(
        slotElement(
          table,
          view.tableau.findIndex(({ card }) => card === move),
        ),
      )
    : table.querySelector(`[data-move=${move}]`);
  refused?.animate(
    { rotate: ['0deg', '-4deg', '3deg', '-2deg', '0deg'] },
    { duration: 320, easing: 'ease-out' },
  );
}
