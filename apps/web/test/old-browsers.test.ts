// No old browser can be installed, so Chromium is made to lack what they lack.
import { inTranslation } from '@longrun/words';
import { say } from '@longrun/words/browser';
import { TRANSLATIONS } from '@longrun/words/translations';
import { Linter } from 'eslint';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { pressPlay, stock } from './dailies.ts';
import { forgetNewFeatures } from './new-features.ts';
import { button, click, sheet } from './player.ts';
import { DIST } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();

async function openPage(options: BrowserContextOptions): Promise<Page> {
  return (await site.browser.newContext({ baseURL: site.server.url, ...options })).newPage();
}

test('with only the scripting of the oldest supported browsers, a game and a daily are played', async () => {
  const page = await site.visit('/');
  await forgetNewFeatures(page.context());
  await page.goto('/?variant=golf&deal=2');
  await button(page, 'Hint').click();
  await page.locator('.pointed').click();
  const [worker] = page.workers();
  for (const scope of [page, worker!])
    expect(await scope.evaluate(() => ['toSorted' in [], 'any' in AbortSignal])).toEqual([
      false,
      false,
    ]);
  await click(page, 'resign');
  await sheet(page).getByText('of par').waitFor();
  await button(sheet(page), 'Review').click();
  await page.locator('.summary figure').waitFor();
  await page.goto('/?daily=tripeaks');
  await pressPlay(page);
  await click(page, 'draw');
  await expect.poll(() => stock(page)).toContain('22');
});

test.each([
  ['pt-BR', 'pt'],
  ['ja', 'ja'],
  ['fi-FI', 'en'],
] as const)('a browser too old for us, set to %s, is told so in %s', async (locale, language) => {
  const page = await openPage({ locale });
  await page.addInitScript(() => delete window.HTMLDialogElement);
  await page.goto('/');
  const sentence = inTranslation(TRANSLATIONS[language], () => say('too-old'));
  await expect.poll(() => page.locator('body').innerText()).toBe(sentence);
  expect(await page.locator('html').getAttribute('lang')).toBe(language);
});

test('the script that tells it so is in a syntax that any browser reads', () => {
  const script = readFileSync(join(DIST, 'too-old.js'), 'utf8');
  const languageOptions = { ecmaVersion: 5, sourceType: 'script' } as const;
  expect(new Linter().verify(script, { languageOptions })).toEqual([]);
});

test('with scripts off, the page asks for them in every language', async () => {
  const page = await openPage({ javaScriptEnabled: false });
  await page.goto('/');
  expect((await page.locator('body').innerText()).split(/\n+/)).toEqual(
    Object.values(TRANSLATIONS).map((each) => inTranslation(each, () => say('scripts-off'))),
  );
});
