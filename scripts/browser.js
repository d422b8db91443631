import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { pnpm, ROOT, run } from './toolchain.js';

// The headless shell opens a profile for about half the work, and the tests open hundreds.
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

/** The Chromium or Chrome on this machine, if there is one. */
export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`CHROME_PATH names ${chosen}, which does not exist.`);
  }
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = COMMANDS.flatMap((name) => folders.map((folder) => join(folder, name)));
  const { chromium } = createRequire(join(ROOT, 'package.json'))('playwright-core');
  // Ubuntu ships a `chromium-browser` that only tells you to install a snap, so try each one.
  return (
    onPath.find((file) => existsSync(file) && run(file, ['--version'], 'ignore')) ??
    [...USUAL_PLACES, chromium.executablePath()].find((file) => existsSync(file))
  );
}

function installWithApt() {
  if (process.getuid?.() !== 0 || !run('apt-get', ['update', '-qq'])) return;
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  run('apt-get', [
    'install',
    '-y',
    '-qq',
    'chromium',
    'chromium-headless-shell',
    'fonts-dejavu-core',
  ]);
}

function installWithPlaywright() {
  pnpm('exec', 'playwright-core', 'install', '--no-shell', 'chromium');
}

export function findOrInstallBrowser() {
  let browser = findBrowser();
  for (const install of [installWithApt, installWithPlaywright]) {
    if (browser) break;
    console.log('The browser tests need Chromium; trying to install it.');
    install();
    browser = findBrowser();
  }
  if (browser) return browser;
  throw new Error(
    'The browser tests need Chromium or Chrome, and none could be installed. Install one ' +
      '(Debian: `sudo apt-get install chromium`; macOS: `brew install --cask google-chrome`), ' +
      'or set CHROME_PATH to its executable.',
  );
}
