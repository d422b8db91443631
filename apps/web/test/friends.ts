// What friends do to meet in a match.
import { fromRecord, type Game } from '@longrun/engine';
import { setTimeout } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { button, fromMenu, sheet } from './player.ts';
import type { Site, Visit } from './site.ts';

/** Gives the match's code. */
export async function makeMatch(page: Page, choice: string): Promise<string> {
  await fromMenu(page, 'Play with friends');
  await button(sheet(page), choice).click();
  await page.waitForURL(/match=/);
  return new URL(page.url()).searchParams.get('match')!;
}

export async function sitDown(site: Site, id: string, name: string, visit?: Visit): Promise<Page> {
  const page = await site.visit(`/?match=${id}`, visit);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Take a seat').click();
  await button(page, /Give up my seat|Players/).waitFor();
  return page;
}

/** Moves the server's clock to the start, once the host has asked for one. */
export async function endCountdown({ server }: Site, id: string): Promise<void> {
  for (;;) {
    const { status, startsAt } = await (await fetch(`${server.url}/v1/matches/${id}`)).json();
    if (status !== 'waiting') return;
    if (startsAt) return server.setClock(startsAt);
    await setTimeout(50);
  }
}

export const dealt = (page: Page): Promise<void> =>
  page.locator('.tableau[aria-busy=false]').waitFor();

/** The deal, read from the server's storage since no route tells it. */
export async function peekAtDeal({ server }: Site, id: string): Promise<Game> {
  const { match } = (await server.storage('GAMES', id)).game as {
    match: { opening?: unknown; play?: { game: unknown } };
  };
  return fromRecord(match.opening ?? match.play?.game);
}
