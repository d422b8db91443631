// Saves every screen and every variant's table as a picture:
//   node tools/screenshots.ts <folder> [size,...] [theme] [language,...]
import { VARIANTS } from '@longrun/engine';
import { join } from 'node:path';
import { ASK_AGAIN, switchLanguage } from '../test/languages.ts';
import { SCREENS } from '../test/screens.ts';
import { SIZES, startSite } from '../test/site.ts';

const [
  folder = '.reports/screens',
  sizes = 'small,landscape,desktop',
  theme = 'felt',
  languages = 'en',
] = process.argv.slice(2);
const tables = VARIANTS.map(({ id }) => [id, (page) => page.goto(`/?variant=${id}&deal=617`)]);
const site = await startSite();
try {
  for (const size of sizes.split(',')) {
    const page = await site.visit('/', {
      ...SIZES[size],
      deviceScaleFactor: SIZES[size].isMobile ? 2 : 1,
      settings: { theme },
    });
    for (const [name, open] of [...Object.entries(SCREENS), ...tables]) {
      await open(page);
      for (const language of languages.split(',')) {
        await switchLanguage(page, language);
        if (languages !== 'en') await ASK_AGAIN[name]?.(page);
        const file = language === 'en' ? `${size}-${name}` : `${size}-${name}-${language}`;
        await page.screenshot({ path: join(folder, `${file}.png`) });
      }
      await switchLanguage(page, 'en');
      if (languages !== 'en') await ASK_AGAIN[name]?.(page);
    }
  }
} finally {
  await site.close();
}
