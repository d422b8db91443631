// What a player does with dailies.
import { TEST_SECRET } from '@longrun/api/testing';
import { newGame, type Game, type VariantId } from '@longrun/engine';
import { dailyDeal, dailyOptions } from '@longrun/solver';
import type { Page } from 'playwright-core';
import { button, click, sheet, target } from './player.ts';
import { SIZES, type Site, type Visit } from './site.ts';

/** Sets the server's clock, and gives that day's deal. Each test takes dates of its own. */
export async function setDay(site: Site, time: string, variant: VariantId): Promise<Game> {
  await site.server.setClock(time);
  const deal = await dailyDeal(TEST_SECRET, variant, time.slice(0, 10));
  return newGame({ variant, deal, ...dailyOptions(variant) });
}

export function visitByPhone(site: Site, path: string, visit?: Visit): Promise<Page> {
  return site.visit(path, { ...SIZES.phone, locale: 'en-GB', timezoneId: 'UTC', ...visit });
}

export async function pressPlay(page: Page): Promise<void> {
  await button(page, 'Play today’s daily').click();
  await page.getByText(/^Daily, \d/).waitFor();
  await page.locator('.tableau[aria-busy=false]').waitFor();
}

export async function startDaily(site: Site, variant: VariantId, visit?: Visit): Promise<Page> {
  const page = await visitByPhone(site, `/?daily=${variant}`, visit);
  await pressPlay(page);
  return page;
}

/** Resigns, and opens the leaderboard. */
export async function finishDaily(page: Page): Promise<void> {
  await click(page, 'resign');
  await button(sheet(page), 'Leaderboard').click();
  await sheet(page).getByText('(you)').waitFor();
}

export const stock = (page: Page): Promise<string> => target(page, 'draw').innerText();

export function readToken(page: Page): Promise<string | null> {
  return page.evaluate(
    () => JSON.parse(localStorage.getItem('longrun.player') ?? '{}').token ?? null,
  );
}

/** A GET, or a POST of `json`. */
export async function askApi(site: Site, token: string | null, path: string, json?: object) {
  const response = await fetch(`${site.server.url}/v1/${path}`, {
    headers: {
      'Content-Type': 'application/json',
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    ...(json && { method: 'POST', body: JSON.stringify(json) }),
  });
  return response.json();
}

/** Asks the API as the page's player, past any fault that the test has put in the page's way. */
export async function askAs(site: Site, page: Page, path: string, json?: object) {
  return askApi(site, await readToken(page), path, json);
}
