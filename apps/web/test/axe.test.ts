import { createRequire } from 'node:module';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SCREENS } from './screens.ts';
import { resize, SIZES } from './site.ts';
import { useSite } from './use-site.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const THEMES = ['felt', 'light', 'dark', 'contrast'];
/** A theme changes only colours, so the other rules are checked once. */
const RULES_OF_COLOUR = ['color-contrast', 'link-in-text-block'];
const site = useSite();

/** Changes the theme as another tab would, which leaves the screen as it is. */
function violationsIn(page, theme) {
  return page.evaluate(
    async ([chosen, rules]) => {
      const key = 'longrun.settings';
      localStorage.setItem(
        key,
        JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), theme: chosen }),
      );
      dispatchEvent(new StorageEvent('storage', { key }));
      await new Promise(requestAnimationFrame);
      if (document.documentElement.dataset.theme !== chosen)
        throw new Error('The theme did not change.');
      const only = rules && { runOnly: rules };
      const { violations } = await window.axe.run({ resultTypes: ['violations'], ...only });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
    },
    [theme, theme === THEMES[0] ? null : RULES_OF_COLOUR],
  );
}

// Colours do not change with the size, so a desktop's own parts need only a dark and a light table.
const THEMES_BY_SIZE = { desktop: THEMES.slice(0, 2), small: THEMES };

test('axe finds no violation on any screen, size or theme', { timeout: 600_000 }, async () => {
  const page = await site.visit('/', SIZES.small);
  const found = [];
  for (const [name, open] of Object.entries(SCREENS)) {
    await open(page);
    if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
    for (const [size, themes] of Object.entries(THEMES_BY_SIZE)) {
      await resize(page, size);
      for (const theme of themes) {
        const violations = await violationsIn(page, theme);
        found.push(...violations.map((each) => `${name}, ${size}, ${theme}: ${each}`));
      }
    }
  }
  expect(found).toEqual([]);
});
