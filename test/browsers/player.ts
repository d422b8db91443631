// What a player does and sees, in any browser. Every step waits for what it needs.
import type { Move } from '@longrun/engine';
import { vi } from 'vitest';
import type { Tab } from './tab.ts';

/** Only a hang takes this long. */
const PATIENCE = { timeout: 45_000, interval: 40 };

/** Runs in the page: keeps its uncaught errors, also across reloads, and slows the player's hand. */
function preparePage(): void {
  if (window.prepared) return;
  window.prepared = true;
  const note = (fault: unknown) =>
    (sessionStorage.faults = `${sessionStorage.faults ?? ''}${fault}\n`);
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => note(`Blocked: ${blockedURI}`));
  // Vue catches what a component throws, and logs it.
  console.error = note;
  // Each click is stamped seconds after the last, so the guard against double taps lets it pass.
  let pauses = 0;
  Object.defineProperty(MouseEvent.prototype, 'timeStamp', {
    get() {
      return performance.now() + (this.pauses ??= pauses += 5000);
    },
  });
}

/** Runs in the page: a point at which a click reaches the control, once it has come to rest. */
function findPoint([selector, name]: (string | null)[]): [number, number] | null {
  for (const control of document.querySelectorAll<HTMLElement>(selector!)) {
    const label = control.getAttribute('aria-label') ?? control.textContent.trim();
    if ((name !== null && label !== name) || control.matches(':disabled')) continue;
    if (control.closest('dialog')?.getAnimations().length) return null;
    control.scrollIntoView({ block: 'nearest' });
    const box = control.getBoundingClientRect();
    const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    if (control.contains(document.elementFromPoint(x, y))) return [x, y];
  }
  return null;
}

export async function open(tab: Tab, address: string): Promise<void> {
  await tab.open(address);
  await tab.evaluate(preparePage);
}

export async function click(tab: Tab, selector: string, name: string | null = null): Promise<void> {
  const [x, y] = await vi.waitFor(async () => {
    const point = await tab.evaluate(findPoint, [selector, name]);
    if (point) return point;
    throw new Error(`No ${name ?? selector} to click. The page says: ${await read(tab, 'body')}`);
  }, PATIENCE);
  await tab.evaluate(preparePage);
  await tab.click(x, y);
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

export const readFaults = (tab: Tab): Promise<string> =>
  tab.evaluate(() => sessionStorage.faults ?? '');
