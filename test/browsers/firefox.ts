// The machine's own Firefox, over WebDriver BiDi. Playwright drives only a build of its own.
import { launch } from 'puppeteer-core';
import { findFirefox } from '../../scripts/browser.js';
import type { Tab } from './tab.ts';

/** What Puppeteer leaves on. */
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
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    // Without it, a release build ignores the setting of `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    // The tests' own time limits catch a hang.
    timeout: 0,
    extraPrefsFirefox: { ...OFF_THE_NETWORK, 'intl.accept_languages': 'en-GB' },
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  return {
    open: async (address) => void (await page.goto(address)),
    reload: async () => void (await page.reload()),
    evaluate: (work, given) => page.evaluate(work, given),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    quit: () => browser.close(),
  };
}
