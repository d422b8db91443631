// The machine's own Firefox, which Playwright drives over WebDriver BiDi.
import { firefox } from 'playwright-core';
import { findFirefox } from '../../scripts/browser.js';
import type { Tab } from './tab.ts';

/** What Playwright leaves on. */
const OFF_THE_NETWORK = {
  'app.normandy.enabled': false,
  'browser.region.update.enabled': false,
  'dom.push.connection.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
};

export async function startFirefox(): Promise<Tab> {
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: findFirefox(),
    // Without it, a release build ignores the setting of `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    firefoxUserPrefs: { ...OFF_THE_NETWORK, 'intl.accept_languages': 'en-GB' },
  });
  const page = await browser.newPage();
  return {
    open: async (address) => void (await page.goto(address)),
    reload: async () => void (await page.reload()),
    evaluate: (work, given) => page.evaluate(work, given),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    resize: (width, height) => page.setViewportSize({ width, height }),
    screenshot: () => page.screenshot(),
    quit: () => browser.close(),
  };
}
