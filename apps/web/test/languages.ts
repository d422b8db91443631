// The screens are reached in English, and then looked at in another language.
import type { Page } from 'playwright-core';
import { historyFile } from './games.ts';
import { question, sheet } from './player.ts';

/** Changes the language as another tab would, which leaves the screen as it is. */
export async function switchLanguage(page: Page, language: string): Promise<void> {
  await page.evaluate(async (chosen) => {
    const key = 'longrun.settings';
    const settings = { ...JSON.parse(localStorage.getItem(key)!), language: chosen };
    localStorage.setItem(key, JSON.stringify(settings));
    dispatchEvent(new StorageEvent('storage', { key }));
    do await new Promise(requestAnimationFrame);
    while (!document.documentElement.lang.startsWith(chosen));
  }, language);
}

/** An answer to the player is in the language of its moment, so these screens ask for it again. */
export const ASK_AGAIN: Record<string, (page: Page) => Promise<unknown>> = {
  async hint(page) {
    await page.keyboard.press('h');
    await page.locator('.remark:not(.soft)').waitFor();
    await page
      .locator('.spoken')
      .getByText(/[♠♥♦♣]/)
      .waitFor();
  },
  async question(page) {
    await question(page).locator('[autofocus]').click();
    await page.locator('.finish').click();
    await question(page).waitFor();
  },
  async statistics(page) {
    await sheet(page).locator('input[type=file]').setInputFiles(historyFile(24));
  },
};
