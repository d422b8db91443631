// One guard for the whole page: the second tap of a double tap does nothing. It would otherwise
// repeat a move, or press whatever the first tap brought under the finger.

/** A second tap on the same control is meant once this long has passed. */
const REPEAT_MS = 300;
/** What has just appeared or been uncovered takes longer to see. */
const NOTICE_MS = 450;
/** How far a finger strays between two taps, in pixels. */
const STRAY = 64;
/** Less than lies between the middles of two buttons, but not of two fanned cards. */
const SLIP = 40;
/** As a share of the tapped control's size: less than the strip by which a covered card shows. */
const SAME_SPOT = 0.4;
/** A triple tap is one tap. Someone who goes on tapping one control means it. */
const MOST_BOUNCES = 2;
/** What appears later than this after a tap no longer finds the finger there. */
const LINGER_MS = 2000;
/** Taps closer together than this may be one burst, which can stray onto another control. */
const BURST_MS = 1000;

const CONTROLS = 'button, a, label, input, select, textarea, summary';
/** A double click selects a word in a text field. `data-repeats` marks a harmless stepper. */
const REPEATABLE =
  'textarea, input:not([type=checkbox], [type=radio], [type=file]), [data-repeats]';

interface Tap {
  readonly event: MouseEvent;
  readonly control: HTMLElement | null;
  readonly box: DOMRect | undefined;
  /** The controls of the same dialog or screen, and whether each was free to be pressed. */
  readonly neighbours: ReadonlyMap<Element, boolean>;
  readonly handledAt: number;
}

let last: Tap | null = null;
let changeDelay = 0;
let bounces = 0;
let inBurst = false;

function recordTap(event: MouseEvent): Tap {
  const target = event.target as Element;
  const control = target.closest<HTMLElement>(CONTROLS);
  const others = (target.closest('dialog') ?? document).querySelectorAll<HTMLElement>(CONTROLS);
  return {
    event,
    control,
    box: control?.getBoundingClientRect(),
    neighbours: new Map([...others].map((other) => [other, other.tabIndex >= 0])),
    handledAt: performance.now(),
  };
}

function isBounce({ event, control }: Tap, before: Tap): boolean {
  if (!control) return false;
  const { clientX: x, clientY: y } = event;
  const elapsed = event.timeStamp - before.event.timeStamp;
  const distance = Math.hypot(x - before.event.clientX, y - before.event.clientY);
  if (control === before.control)
    return elapsed < REPEAT_MS && bounces < MOST_BOUNCES && !control.matches(REPEATABLE);
  const wasFree = before.neighbours.get(control);
  if (wasFree === undefined) return elapsed < NOTICE_MS + changeDelay && distance < STRAY;
  const slipped = elapsed < REPEAT_MS && distance < SLIP;
  if (slipped && !control.closest('.tableau, .keypad')) return true;
  const { box } = before;
  if (!box || elapsed >= NOTICE_MS) return false;
  const tookItsPlace = x > box.left && x < box.right && y > box.top && y < box.bottom;
  return (tookItsPlace || !wasFree) && distance < SAME_SPOT * Math.min(box.width, box.height);
}

/** A dialog or a table may appear well after its tap, just as the finger comes down again. */
export function notePageChanged(): void {
  const delay = performance.now() - (last?.handledAt ?? -Infinity);
  if (delay < LINGER_MS) changeDelay = delay;
}

/** Whether the click being handled came hard on another tap. A one-tap act then asks first. */
export function isTapInBurst(): boolean {
  return inBurst;
}

export function guardDoubleTaps(): void {
  let bounced = false;
  function swallow(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  // A touch sends `mousedown` too, aimed as its click is. It would focus a field or open a list.
  function judge(event: MouseEvent): void {
    const tap = recordTap(event);
    bounced = last !== null && isBounce(tap, last);
    inBurst = last !== null && event.timeStamp - last.event.timeStamp < BURST_MS;
    bounces = bounced ? bounces + 1 : 0;
    // A third tap is judged by the page as it was before the first.
    last = bounced && last ? { ...last, event, handledAt: tap.handledAt } : tap;
    changeDelay = 0;
    if (bounced) swallow(event);
  }
  function finish(event: MouseEvent): void {
    // Keyboards and screen readers click with no count, and cannot slip.
    if (event.detail === 0) inBurst = false;
    else if (bounced) swallow(event);
    bounced = false;
  }
  addEventListener('mousedown', judge, true);
  addEventListener('click', finish, true);
}
