// A family plays from one computer, over plain HTTP, where browsers withhold half of their APIs.
import { openHomeProxy } from '@longrun/api/home-proxy';
import type { Page } from 'playwright-core';
import { renderSVG } from 'uqr';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { finishDaily, readToken, startDaily } from './dailies.ts';
import { dealt, endCountdown, makeMatch, sitDown } from './friends.ts';
import { button, click, sheet, statisticsOf, waste, words } from './player.ts';
import { SIZES, type Visit } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();
let proxy: Awaited<ReturnType<typeof openHomeProxy>>;
let home: string;

beforeAll(async () => {
  const findHomeAddress = () => 'family.test';
  proxy = await openHomeProxy({
    target: site.server.url,
    host: '127.0.0.1',
    port: 0,
    findHomeAddress,
  });
  home = proxy.url.replace('127.0.0.1', 'family.test');
});
afterAll(() => proxy.close());

const onPhone = (): Visit => ({ ...SIZES.phone, baseURL: home, permissions: [] });

/** Pastes as a person would, since such a page may not read the clipboard. */
async function paste(page: Page): Promise<string> {
  const blank = await page.context().newPage();
  await blank.setContent('<textarea></textarea>');
  await blank.locator('textarea').press('ControlOrMeta+v');
  return blank.locator('textarea').inputValue();
}

test('a phone plays a game with a hint, keeps it over a reload, and copies its link', async () => {
  const page = await site.visit('/?variant=tripeaks&deal=1', onPhone());
  expect(await page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
    false,
    false,
  ]);
  await click(page, '3C');
  await page.reload();
  expect(await waste(page)).toBe('three of clubs');
  await button(page, 'Hint').click();
  await page.locator('.pointed').click();
  await click(page, 'resign');
  await sheet(page).getByText('Par, its best win').waitFor();
  await button(sheet(page), 'Share').click();
  await button(sheet(page), /Copied/).waitFor();
  expect(await paste(page)).toContain(`${home}/?`);
  await page.bringToFront();
  expect(await statisticsOf(page)).toMatchObject({ Played: '1' });
});

test('a phone plays the daily, and is known by its cookie once its storage is erased', async () => {
  const page = await startDaily(site, 'golf', onPhone());
  await finishDaily(page);
  await expect.poll(() => page.evaluate(() => document.cookie)).toBe('longrun_known=1');
  await page.evaluate(() => localStorage.removeItem('longrun.player'));
  await page.reload();
  await expect.poll(() => readToken(page)).toMatch(/^player_/);
});

test('the computer invites a phone by the address that phones can reach, and they race', async () => {
  const computer = await site.visit('/', { baseURL: proxy.url });
  const id = await makeMatch(computer, 'Race');
  const link = `${home}/?match=${id}`;
  const picture = await computer.getByRole('img', { name: /QR code/ }).getAttribute('src');
  expect(decodeURIComponent(picture!)).toContain(renderSVG(link, { ecc: 'M', border: 4 }));
  await computer.getByText(new URL(home).host).waitFor();
  await button(computer, 'Share the link').click();
  await button(computer, /Copied/).waitFor();
  expect(await paste(computer)).toContain(link);
  await computer.bringToFront();

  const phone = await sitDown(site, id, 'Bo', onPhone());
  await computer.getByText('Bo', { exact: true }).waitFor();
  await button(computer, 'Start').click();
  await endCountdown(site, id);
  await Promise.all([computer, phone].map(dealt));
  await click(phone, 'resign');
  await expect.poll(() => words(phone)).toContain('You have finished');
  await click(computer, 'resign');
  await phone.getByRole('rowheader', { name: 'Par' }).waitFor();
});
