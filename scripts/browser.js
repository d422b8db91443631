import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { ROOT, run } from './command.js';
import { pnpm } from './toolchain.js';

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
const FIREFOX_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

function findChosen(variable) {
  const chosen = process.env[variable];
  if (!chosen || existsSync(chosen)) return chosen || undefined;
  throw new Error(`${variable} names ${chosen}, which does not exist.`);
}

function listOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).filter(existsSync);
}

/** Ubuntu ships browsers that only tell you to install a snap, so each one is tried. */
const starts = (file) => run(file, ['--version'], 'ignore');

/** The Chromium or Chrome on this machine, if there is one. */
export function findBrowser() {
  const { chromium } = createRequire(join(ROOT, 'package.json'))('playwright-core');
  return (
    findChosen('CHROME_PATH') ??
    listOnPath(...COMMANDS).find(starts) ??
    [...USUAL_PLACES, chromium.executablePath()].find(existsSync)
  );
}

export function findFirefox() {
  return (
    findChosen('FIREFOX_PATH') ??
    listOnPath('firefox-esr', 'firefox').find(starts) ??
    FIREFOX_PLACES.find(existsSync)
  );
}

export function findWebKit() {
  const [[driver], [xvfb]] = [listOnPath('WebKitWebDriver'), listOnPath('Xvfb')];
  return driver && xvfb ? { driver, xvfb } : undefined;
}

function installWithApt(...args) {
  if (process.getuid?.() !== 0 || !run('apt-get', ['update', '-qq'])) return;
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  run('apt-get', ['install', '-y', '-qq', 'fonts-dejavu-core', ...args]);
}

function installChromiumWithApt() {
  installWithApt('chromium', 'chromium-headless-shell');
}

function installWithPlaywright() {
  pnpm('exec', 'playwright-core', 'install', '--no-shell', 'chromium');
}

export function findOrInstallBrowser() {
  let browser = findBrowser();
  for (const install of [installChromiumWithApt, installWithPlaywright]) {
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

export const OTHER_ENGINES = {
  firefox: {
    find: findFirefox,
    packages: ['firefox-esr'],
    elsewhere: 'Elsewhere, install Firefox, and set FIREFOX_PATH if it is not found.',
  },
  webkit: {
    find: findWebKit,
    packages: ['webkit2gtk-driver', 'xvfb'],
    elsewhere:
      'WebKit is tested on Linux only, with WebKitWebDriver and Xvfb on the PATH. ' +
      'For Firefox alone, run `npm run test:browsers -- firefox`.',
  },
};

/** Makes sure of the engines with these names, or says what to install. */
export function installEngines(names) {
  const listMissing = () => names.map((name) => OTHER_ENGINES[name]).filter(({ find }) => !find());
  const packages = listMissing().flatMap((engine) => engine.packages);
  if (packages.length === 0) return;
  console.log(`The browser tests need ${packages.join(', ')}; trying to install them.`);
  // What they recommend is a whole desktop.
  installWithApt('--no-install-recommends', ...packages);
  const advice = listMissing().map(
    (engine) =>
      `On Debian, run \`sudo apt-get install ${engine.packages.join(' ')}\`. ${engine.elsewhere}`,
  );
  if (advice.length > 0) throw new Error(['A browser is missing.', ...advice].join('\n'));
}
