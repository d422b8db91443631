import { LANGUAGES } from '@longrun/words';
import { makePseudoLanguage } from '@longrun/words/testing/pseudo-language';
import { expect, test } from 'vitest';
import { ASK_AGAIN, switchLanguage } from './languages.ts';
import { SCREENS } from './screens.ts';
import { SIZES } from './site.ts';
import { findClippedText, readAllText } from './text-faults.ts';
import { useSite } from './use-site.ts';

const site = useSite();
const PSEUDO = makePseudoLanguage();
const OTHERS = Object.keys(LANGUAGES).filter((language) => language !== 'en');

/** These have the least room, so the real languages are tried on them too. */
const TIGHT = ['tutorial', 'stuck', 'challenge', 'race'];

/** Names, addresses, codes and keys, which are the same in every language. */
const NOT_WORDS = /Chrome · \w+|\b[A-Z\d]+\b/g;

async function findEnglish(page, playerName = 'nobody') {
  const texts = await page.evaluate(readAllText);
  return texts
    .filter((text) => /[aeiou]/i.test(text.replaceAll(playerName, '').replace(NOT_WORDS, '')))
    .map((text) => `“${text.trim()}” is not translated`);
}

/** The page takes it for Italian. */
async function switchToPseudo(page) {
  await page.route('**/it-*.json', (route) => route.fulfill({ json: PSEUDO }), { times: 1 });
  await switchLanguage(page, 'it');
}

test('the checks find text that is clipped, spills, breaks or is left in English', async () => {
  const page = await site.visit('/?variant=tripeaks&deal=1', SIZES.small);
  await switchToPseudo(page);
  await page.evaluate(() => {
    const add = (text, style) => {
      const line = Object.assign(document.createElement('p'), { textContent: text });
      Object.assign(line.style, style);
      document.body.append(line);
    };
    add('Löng', { width: '9px' });
    add('Tåll tåll', { width: '30px', height: '20px', overflow: 'hidden' });
    add('Bröké', { width: '20px', overflowWrap: 'anywhere' });
    add('Fär', { position: 'absolute', left: '-9px' });
    add('Plain');
    document.querySelector('.waste').ariaLabel = 'Waste';
  });
  expect(await page.evaluate(findClippedText)).toEqual([
    '“Löng” leaves p.',
    '“Tåll tåll” leaves p.',
    '“Bröké” is broken in two',
    '“Fär” leaves body.',
  ]);
  expect(await findEnglish(page)).toEqual([
    '“Plain” is not translated',
    '“Waste” is not translated',
  ]);
});

test('at 320 px a stretched language is neither clipped nor left in English on any screen', async () => {
  const page = await site.visit('/', SIZES.small);
  let playerName;
  page.on('response', async (response) => {
    if (response.url().endsWith('/v1/players')) playerName = (await response.json()).name;
  });
  const found = [];
  for (const [name, open] of Object.entries(SCREENS)) {
    await open(page);
    const real = process.env.EVERY_SCREEN || TIGHT.includes(name) ? OTHERS : [];
    // English comes last, for the way to the next screen.
    for (const language of ['pseudo', ...real, 'en']) {
      await (language === 'pseudo' ? switchToPseudo(page) : switchLanguage(page, language));
      await ASK_AGAIN[name]?.(page);
      const faults = await page.evaluate(findClippedText);
      if (language === 'pseudo') faults.push(...(await findEnglish(page, playerName)));
      found.push(...faults.map((fault) => `${name}, ${language}: ${fault}`));
    }
  }
  expect(found).toEqual([]);
});
