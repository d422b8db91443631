// The built app on the real local server, in real Chromium.
import { startTestServer, type TestServer, type TestServerOptions } from '@longrun/api/testing';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { findOrInstallBrowser } from '../../../scripts/browser.js';

export const DIST = fileURLToPath(new URL('../dist', import.meta.url));

export const SIZES = {
  small: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
  medium: { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
  phone: { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true },
  smallLandscape: { viewport: { width: 568, height: 320 }, hasTouch: true, isMobile: true },
  landscape: { viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1366, height: 820 } },
  monitor: { viewport: { width: 2560, height: 1360 } },
};

export async function resize(page: Page, size: keyof typeof SIZES): Promise<void> {
  await page.setViewportSize(SIZES[size].viewport);
  // The cards are placed in the frame after their room is measured.
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

// This list replaces Playwright's own, so it repeats what keeps the browser off the network.
const FEATURES_OFF = [
  ...['AimEnabled', 'HttpsUpgrades', 'MediaRouter', 'NetworkTimeServiceQuerying'],
  ...['OptimizationHints', 'PreconnectToSearch', 'DestroyProfileOnBrowserClose', 'PaintHolding'],
  // Each of these starts a process for every new profile, which doubles the cost of a visit.
  ...['SpareRendererForSitePerProcess', 'WebUIOmniboxAimPopup', 'WebUIOmniboxPopup'],
  ...['CrossOriginOpenerPolicy', 'RenderDocument'],
];

export const BROWSER_FLAGS = [
  `--disable-features=${FEATURES_OFF.join()}`,
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--disable-quic',
  // Unlike 127.0.0.1 and localhost, this name is no secure context.
  '--host-resolver-rules=MAP family.test 127.0.0.1',
];

export interface Visit extends BrowserContextOptions {
  /** Stored before the first load. Null for a visitor who has never been here. */
  settings?: object | null;
  /** Runs in every page before the app does. */
  before?: () => void;
}

export interface Site {
  server: TestServer;
  browser: Browser;
  /** Uncaught errors and violations of the content security policy, from every page. */
  errors: string[];
  /** A page in a browser profile of its own. */
  visit(path: string, visit?: Visit): Promise<Page>;
  close(): Promise<void>;
}

/**
 * Stamps each tap a few seconds after the last, as if the player took their time. Tests then need
 * not wait out the page's guard against double taps. `quickTaps` turns it off.
 */
function takeTimeBetweenTaps(): void {
  let pauses = 0;
  addEventListener(
    'mousedown',
    (event) => {
      if (!window.hurried) pauses += 5000;
      Object.defineProperty(event, 'timeStamp', { value: event.timeStamp + pauses });
    },
    true,
  );
}

function storeSettings(stored: string): void {
  if (location.protocol === 'http:') localStorage.setItem('longrun.settings', stored);
}

export async function startSite(options: TestServerOptions = {}): Promise<Site> {
  const [server, browser] = await Promise.all([
    startTestServer({ site: DIST, ...options }),
    chromium.launch({ executablePath: findOrInstallBrowser(), args: BROWSER_FLAGS }),
  ]);
  const errors: string[] = [];

  async function visit(
    path: string,
    { settings = {}, before, ...rest }: Visit = {},
  ): Promise<Page> {
    const context = await browser.newContext({
      ...SIZES.desktop,
      baseURL: server.url,
      locale: 'en-US',
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      permissions: ['clipboard-read', 'clipboard-write'],
      ...rest,
    });
    context.setDefaultTimeout(60_000);
    context.on('weberror', (error) => errors.push(String(error.error())));
    context.on('console', (message) => {
      if (/Content Security Policy|^(Type|Reference|Range)Error/.test(message.text()))
        errors.push(message.text());
    });
    // Playwright's `storageState` would load a page of its own to do this.
    const stored = JSON.stringify({ version: 1, tutorialDone: true, ...settings });
    const storing = settings && (await context.addInitScript(storeSettings, stored));
    await context.addInitScript(takeTimeBetweenTaps);
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(path);
    await storing?.dispose();
    await page.locator('main:not(:has([aria-busy=true]))').waitFor();
    return page;
  }

  const close = async () => void (await Promise.all([browser.close(), server.close()]));
  return { server, browser, errors, visit, close };
}
