// WebKitGTK, the engine of Safari, over WebDriver. It cannot run without a screen, so it gets one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findWebKit } from '../../scripts/browser.js';
import type { Tab } from './tab.ts';

async function startScreen(xvfb: string): Promise<{ display: string; stop: () => void }> {
  const flags = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24'];
  const screen = spawn(xvfb, flags, { stdio: ['ignore', 'pipe', 'ignore'] });
  const stop = () => void screen.kill();
  process.once('exit', stop);
  const ended = once(screen, 'exit').then(() => Promise.reject(new Error('Xvfb did not start.')));
  const [number] = await Promise.race([once(screen.stdout, 'data'), ended]);
  return { display: `:${String(number).trim()}`, stop };
}

export async function startWebKit(): Promise<Tab> {
  const programs = findWebKit();
  const screen = await startScreen(programs.xvfb);
  const home = mkdtempSync(join(tmpdir(), 'longrun-webkit-'));
  const port = await findFreePort();
  const service = new DriverService(programs.driver, {
    loopback: true,
    port,
    args: [`--port=${port}`],
    // None of the user's own desktop, language or proxy.
    env: {
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: screen.display,
      LANG: 'C.UTF-8',
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      GIO_USE_PROXY_RESOLVER: 'dummy',
      NO_AT_BRIDGE: '1',
      // There is no graphics card, and plain drawing is far quicker than an imitation of one.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      WEBKIT_DISABLE_DMABUF_RENDERER: '1',
    },
  });
  const executor = new Executor(service.start().then((address) => new HttpClient(address)));
  const driver = WebDriver.createSession(executor, new Capabilities(), async () => {
    await service.kill();
    screen.stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  await driver.getSession();

  return {
    open: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    evaluate: (work, given) => driver.executeScript(work, given),
    click: (x, y) =>
      driver.actions({ async: true }).move({ x, y, duration: 0 }).press().release().perform(),
    type: (text) => driver.actions().sendKeys(text).perform(),
    quit: () => driver.quit(),
  };
}
