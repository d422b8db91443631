// What a player does and sees, in any browser. Every step waits for what it needs.
import type { Move } from '@longrun/engine';
import { vi } from 'vitest';
import type { Tab } from './tab.ts';

/** Only a hang takes this long. */
const PATIENCE = { timeout: 60_000, interval: 40 };

/** Under a name of the server that begins so, the app gets its service worker. */
export const INSTALLED = 'installed';

/** Runs in the page: keeps its uncaught errors, also across reloads. */
function noteFaults(): void {
  let leaving = false;
  // Leaving a page fails whatever it was loading.
  addEventListener('beforeunload', () => void (leaving = true));
  function note(fault: unknown): void {
    if (!leaving) sessionStorage.faults = `${sessionStorage.faults ?? ''}${fault}\n`;
  }
  addEventListener('error', ({ error }) => void (error && note(error)));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => note(`Blocked: ${blockedURI}`));
  // Vue catches what a component throws, and logs it.
  console.error = note;
}

/** Runs in the page: stamps each click seconds after the last, to pass the double-tap guard. */
function takeTimeBetweenClicks(): void {
  let clock = 0;
  const stamps = new WeakMap<Event, number>();
  function stamp(event: Event): number {
    if (!stamps.has(event)) stamps.set(event, (clock += 5000));
    return stamps.get(event)!;
  }
  // The guard hears a click before any listener added now, so the stamp is made on demand too.
  addEventListener('mousedown', stamp, true);
  Object.defineProperty(MouseEvent.prototype, 'timeStamp', {
    get() {
      return stamp(this);
    },
  });
}

/** Runs in the page: a click does nothing if its control has moved since it was aimed at. */
function catchMisses(): void {
  function judge(event: MouseEvent): void {
    window.missed = !window.aimedAt.contains(event.target);
    if (!window.missed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  addEventListener('click', judge, true);
}

/** Runs in the page: a point at which a click reaches the control, once it has come to rest. */
function aim([selector, name]: (string | null)[]): [number, number] | null {
  for (const control of document.querySelectorAll<HTMLElement>(selector!)) {
    const label = control.getAttribute('aria-label') ?? control.textContent.trim();
    if ((name !== null && !label.startsWith(name)) || control.matches(':disabled')) continue;
    if (control.closest('dialog')?.getAnimations().length) return null;
    control.scrollIntoView({ block: 'nearest' });
    const box = control.getBoundingClientRect();
    const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    if (!control.contains(document.elementFromPoint(x, y))) continue;
    Object.assign(window, { aimedAt: control, missed: false });
    return [x, y];
  }
  return null;
}

/** Runs in the page. Storing the app for offline play is slow, so it is done only where needed. */
function skipInstalling(exception: string): void {
  if (!location.hostname.startsWith(exception))
    navigator.serviceWorker.register = () => new Promise(() => undefined);
}

async function preparePage(tab: Tab): Promise<void> {
  await tab.evaluate(skipInstalling, INSTALLED);
  for (const step of [noteFaults, takeTimeBetweenClicks, catchMisses]) await tab.evaluate(step);
}

export async function open(tab: Tab, address: string): Promise<void> {
  await tab.open(address);
  await preparePage(tab);
}

export async function reload(tab: Tab): Promise<void> {
  await tab.reload();
  await preparePage(tab);
}

/** Clicks the first element that matches and, if a name is given, whose label begins with it. */
export async function click(tab: Tab, selector: string, name: string | null = null): Promise<void> {
  do {
    const [x, y] = await vi.waitFor(async () => {
      const point = await tab.evaluate(aim, [selector, name]);
      if (point) return point;
      throw new Error(`No ${name ?? selector} to click. The page says: ${await read(tab, 'body')}`);
    }, PATIENCE);
    await tab.click(x, y);
    // A page that cannot answer is reloading, so the click has had its effect.
  } while (await tab.evaluate(() => window.missed).catch(() => false));
}

export const press = (tab: Tab, name: string): Promise<void> => click(tab, 'button', name);

export async function fromMenu(tab: Tab, name: string): Promise<void> {
  await press(tab, 'Menu');
  await press(tab, name);
}

export async function makeMove(tab: Tab, move: Move): Promise<void> {
  await click(tab, `main:has(.tableau[aria-busy=false]) [data-move="${move}"]`);
}

/** The text on show in the first element that matches, on one line. */
export function read(tab: Tab, selector: string): Promise<string> {
  return tab.evaluate(
    (wanted) => document.querySelector(wanted)?.innerText.replace(/\s+/g, ' ').trim() ?? '',
    selector,
  );
}

export function readAttribute(tab: Tab, selector: string, name: string): Promise<string | null> {
  return tab.evaluate(
    ([wanted, key]) => document.querySelector(wanted)?.getAttribute(key) ?? null,
    [selector, name],
  );
}

export function readTable(tab: Tab): Promise<{ waste: string; stock: number; faceUp: string[] }> {
  return tab.evaluate(() => ({
    waste: document.querySelector('.waste')?.getAttribute('aria-label'),
    stock: Number(/\d+/.exec(document.querySelector('[data-move=draw]')?.innerText) ?? 0),
    faceUp: [...document.querySelectorAll('.tableau [data-move]')].map((card) => card.dataset.move),
  }));
}

export const readFaults = (tab: Tab): Promise<string> =>
  tab.evaluate(() => sessionStorage.faults ?? '');
