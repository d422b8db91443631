import { inTranslation, nameCard } from '@longrun/words';
import { say as sayOfCasual } from '@longrun/words/casual';
import { say as sayOfMenu } from '@longrun/words/menu';
import { say as sayOfSettings } from '@longrun/words/settings';
import { say } from '@longrun/words/table';
import { TRANSLATIONS } from '@longrun/words/translations';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { switchLanguage } from './languages.ts';
import { button, click, figures, fromMenu, sheet, words } from './player.ts';
import { pressUpdate, release, waitForUpdate } from './releases.ts';
import { startSite } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();
const DEAL = '/?variant=tripeaks&deal=1';

const sayIn = (language, speak) => inTranslation(TRANSLATIONS[language], speak);
const readLanguage = (page) => page.locator('html').getAttribute('lang');
const waitForTable = (page, language) =>
  button(
    page,
    sayIn(language, () => say('hint')),
  ).waitFor();

function listDownloads(page) {
  return page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => /(\w\w)-[\w-]{8}\.json$/.exec(name)?.[1] ?? []),
  );
}

function recordFirstWords() {
  new MutationObserver(
    () => (window.firstWords ??= document.querySelector('.tools')?.textContent),
  ).observe(document, { childList: true, subtree: true });
}

test('the page is in the browser’s language from its first word, and downloads no other', async () => {
  const page = await site.visit(DEAL, { locale: 'de-AT', before: recordFirstWords });
  expect(await page.evaluate(() => window.firstWords)).toContain(sayIn('de', () => say('undo')));
  expect([await readLanguage(page), await listDownloads(page)]).toEqual(['de', ['de']]);
  await click(page, '3C');
  const played = sayIn('de', () => say('said-played', { card: nameCard('3C'), run: 1 }));
  expect(await page.locator('.spoken').textContent()).toContain(played);
});

test('a browser in a language that we lack gets English, and downloads none', async () => {
  const page = await site.visit(DEAL, { locale: 'nl-NL' });
  await waitForTable(page, 'en');
  expect([await readLanguage(page), await listDownloads(page)]).toEqual(['en', []]);
});

test('the switch keeps the game, even where nothing can be stored', async () => {
  const before = () => (Storage.prototype.setItem = () => JSON.parse(''));
  const page = await site.visit(DEAL, { before, settings: null });
  await click(page, '3C', '4C');
  await fromMenu(page, 'Settings');
  await page.getByLabel('Language').selectOption('简体中文');
  await sheet(page)
    .getByRole('heading', { name: sayIn('zh', () => sayOfSettings('title')) })
    .waitFor();
  await page.keyboard.press('Escape');
  expect(await readLanguage(page)).toBe('zh-Hans');
  expect(await words(page)).toContain(sayIn('zh', () => sayOfCasual('cannot-save')));
  await click(page, '5C');
  expect(await figures(page)).toMatchObject({ [sayIn('zh', () => say('run'))]: '3' });
});

test('a choice outlasts a reload and outranks the browser, until it is set to automatic', async () => {
  const page = await site.visit(DEAL, { locale: 'fr-FR' });
  const choose = async (from, language) => {
    await button(
      page,
      sayIn(from, () => say('door-menu')),
    ).click();
    await button(
      sheet(page),
      sayIn(from, () => sayOfMenu('settings')),
    ).click();
    await sheet(page).getByRole('combobox').selectOption(language);
    await page.keyboard.press('Escape');
  };
  await choose('fr', 'en');
  await page.reload();
  await waitForTable(page, 'en');
  await choose('en', '');
  await waitForTable(page, 'fr');
});

test('without its translation the page says so and plays in English, until it is online again', async () => {
  const page = await site.visit(DEAL, { locale: 'es-ES' });
  await page.route('**/es-*.json', (route) => route.abort(), { times: 1 });
  await page.reload();
  await click(page, '3C');
  expect(await words(page)).toContain('could not be loaded');
  expect(await readLanguage(page)).toBe('en');
  await fromMenu(page, 'Settings');
  await sheet(page).getByRole('alert').waitFor();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await page.locator('html[lang=es]').waitFor();
  expect(await sheet(page).getByRole('alert').count()).toBe(0);
});

/** Gives the Italian a new word for the hint, and so a new address. */
function changeItalian(folder) {
  const assets = readdirSync(join(folder, 'assets')).map((name) => join('assets', name));
  const old = assets.find((file) => /\bit-.*\.json$/.test(file));
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const write = (file, text) => writeFileSync(join(folder, file), text);
  write('assets/it-changed.json', read(old).replace(/\\nhint = [^\\]*/g, '\\nhint = Nuovo aiuto'));
  rmSync(join(folder, old));
  const script = /assets\/index-[^"]*\.js/.exec(read('index.html'))[0];
  for (const file of [script, 'sw-translations.js'])
    write(file, read(file).replace(old.slice('assets/'.length), 'it-changed.json'));
  // A real build would have renamed the script.
  write('sw.js', read('sw.js').replace(`"${script}",revision:null`, `"${script}",revision:"2"`));
}

test('offline the page has the chosen language alone: from the first visit, after a switch and after an update', async () => {
  const own = await startSite();
  onTestFinished(() => own.browser.close());
  const page = await own.visit(DEAL, { locale: 'ja-JP', serviceWorkers: 'allow' });
  const listStored = () =>
    page.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = (await Promise.all(all.map((cache) => cache.keys()))).flat();
      return requests.flatMap(({ url }) => /assets\/(\w\w)-.*\.json/.exec(url)?.[1] ?? []);
    });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expect.poll(listStored).toEqual(['ja']);
  await switchLanguage(page, 'it');
  await expect.poll(listStored).toEqual(['it']);

  const next = await release(own, changeItalian);
  await waitForUpdate(page);
  await next.close();
  await page.reload();
  await button(
    page,
    sayIn('it', () => say('door-menu')),
  ).click();
  const update = sayIn('it', () => sayOfMenu('update'));
  await pressUpdate(page, button(sheet(page), update));
  await button(page, 'Nuovo aiuto').waitFor();
  await expect.poll(listStored).toEqual(['it']);
});
