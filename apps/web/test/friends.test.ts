import { DECK, legalMoves, playAll, view } from '@longrun/engine';
import { solve } from '@longrun/solver';
import type { Page, WebSocketRoute } from 'playwright-core';
import { expect, test } from 'vitest';
import { dealt, endCountdown, makeMatch, peekAtDeal, sitDown } from './friends.ts';
import {
  button,
  click,
  figures,
  fromMenu,
  question,
  rows,
  sheet,
  target,
  words,
} from './player.ts';
import { SIZES } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();
const MARKUP = '<img src=x onerror=alert(1)>';

const strip = (page: Page) => page.locator('.strip').innerText();
const stock = (page: Page) => target(page, 'draw').innerText();
const seats = (page: Page) => rows(page.locator('.seats'));

async function post(path: string, json: object, token?: string) {
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const request = { method: 'POST', headers, body: JSON.stringify(json) };
  return (await fetch(`${site.server.url}/v1/${path}`, request)).json();
}

/** A program that hosts a match, and a page that sits in it. */
async function hostFor(wanted: object, visit?: Parameters<typeof sitDown>[3]) {
  const { token } = await post('players', { name: 'Robot' });
  const { id } = await post('matches', wanted, token);
  const page = await sitDown(site, id, 'Bo', visit);
  const act = (action: string, json = {}) => post(`matches/${id}/${action}`, json, token);
  return { id, page, act };
}

test('two friends race, see each other move, and get places, their parting and a rematch', async () => {
  const ada = await site.visit('/', SIZES.phone);
  await button(ada, 'Friends').tap();
  await button(sheet(ada), 'Race').tap();
  await ada.getByRole('img', { name: /QR code/ }).waitFor();
  const id = (await ada.locator('.code').textContent())!.trim();
  await button(ada, 'Start').tap();
  await ada.getByText('A race needs a second player').waitFor();

  const bo = await site.visit('/', SIZES.small);
  await dealt(bo);
  const alone = await bo.locator('.tableau').boundingBox();
  await fromMenu(bo, 'Play with friends');
  await bo.getByLabel('Have a friend’s code?').fill(id.toLowerCase().replaceAll('-', ' '));
  await button(bo, 'Open').tap();
  await bo.getByLabel('Your name').fill(MARKUP);
  await button(bo, 'Take a seat').tap();
  await ada.getByText(MARKUP).waitFor();
  await button(ada, 'Start').tap();
  await endCountdown(site, id);
  await Promise.all([ada, bo].map(dealt));
  expect(await bo.locator('.tableau').boundingBox()).toEqual(alone);

  const game = await peekAtDeal(site, id);
  const line = solve(game).moves;
  const start = line.slice(0, line.findIndex((move) => move !== 'draw') + 1);
  await click(bo, ...start.slice(0, -1));
  await expect.poll(() => stock(bo)).toContain(`${24 - start.length}`);
  await click(bo, start.at(-1)!);
  await expect.poll(() => strip(ada)).toBe(`${MARKUP}\n27 left · 10`);
  await click(bo, 'resign');
  await expect.poll(() => words(bo)).toContain('You have finished');
  await click(ada, 'resign');

  await bo.getByRole('heading', { name: 'You won' }).waitFor();
  await bo.getByRole('rowheader', { name: 'Par' }).waitFor();
  expect((await seats(bo))[0]).toMatch(/^1 <img.* you · \d:\d\d 27 10$/);
  expect(await bo.locator('.parting').innerText()).toMatch(/first move.* for you, stopping for/);
  expect(await bo.locator('polyline').count()).toBe(3);
  await button(bo, 'Rematch').tap();
  await button(ada, 'Join the rematch').tap();
  await ada.getByText(`Waiting for ${MARKUP} to start.`).waitFor();
  expect((await seats(ada))[0]).toBe(`${MARKUP} host 1`);
});

test('a race catches up after damaged messages, a dropped socket, a lost answer, a second tab and a reload', async () => {
  const { id, page, act } = await hostFor({ kind: 'race', variant: 'golf' });
  let [socket, reachable] = [null as WebSocketRoute | null, true];
  await page.routeWebSocket(/live$/, (route) => {
    socket = route;
    if (reachable) route.connectToServer();
    else void route.close();
  });
  await page.reload();
  await expect.poll(() => socket).not.toBeNull();
  reachable = false;
  for (const damaged of ['{"revision":', 'null', '{"revision":99}']) socket!.send(damaged);
  await socket!.close();
  await page.getByText('Reconnecting').waitFor();
  // The start is seen without a socket, and though the first reading of it fails.
  await page.route(`**/matches/${id}`, (route) => route.abort(), { times: 1 });
  await act('start');
  await dealt(page);
  reachable = true;

  await page.route('**/moves', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await click(page, 'draw');
  await expect.poll(() => stock(page)).toContain('15');
  const tab = await page.context().newPage();
  await tab.goto(`/?match=${id}`);
  await dealt(tab);
  await click(tab, 'draw');
  await expect.poll(() => stock(page)).toContain('14');
  await page.reload();
  expect(await stock(page)).toContain('14');
  expect((await act('join')).seats[1].moves).toBe(2);
});

test('a racer’s page holds no card of a rival’s game, and calm mode hides the strip', async () => {
  const { id, page, act } = await hostFor({ kind: 'race' }, { settings: { calm: true } });
  await act('start');
  await dealt(page);
  const game = await peekAtDeal(site, id);
  for (const version of [0, 1, 2]) await act('moves', { version, moves: ['draw'] });
  await act('moves', { version: 3, moves: ['resign'] });
  await button(page, 'Players').click();
  expect(await seats(page)).toEqual(['Robot host 28 0', 'Bo you 28 0']);
  expect(await page.locator('.strip').count()).toBe(0);
  const stored = await page.evaluate(() => JSON.stringify(localStorage) + document.body.innerHTML);
  const { tableau, waste } = view(game);
  const hidden = DECK.filter(
    (card) => card !== waste && !tableau.some((slot) => slot.card === card),
  );
  expect(hidden.filter((card) => new RegExp(`"${card}\\\\?"`).test(stored))).toEqual([]);
});

test('at a table the page says whose turn it is, and takes no move out of turn', async () => {
  const { id, page, act } = await hostFor({ kind: 'table', deal: 1 }, SIZES.small);
  await act('start');
  await dealt(page);
  await target(page, '3C').tap();
  await expect.poll(() => words(page)).toContain('It is Robot’s turn');
  await fromMenu(page, 'Finish and keep this score');
  await expect.poll(() => words(page)).toContain('Only the host, Robot, can do that.');
  await act('moves', { version: 0, moves: ['3C', '4C', '5C', 'draw'] });
  await expect.poll(() => words(page)).toContain('Your turn.');
  expect(await page.title()).toBe('Your turn · Longrun');
  const [card] = legalMoves(playAll(await peekAtDeal(site, id), []));
  await click(page, card!);
  await expect.poll(async () => (await figures(page)).Score).toBe('70');
  await click(page, 'draw');
  await expect.poll(() => words(page)).toContain('Robot’s turn. The last move was a draw.');

  await act('leave');
  await expect.poll(() => words(page)).toContain('Your turn.');
  await click(page, 'resign');
  await expect.poll(() => words(page)).toContain('The game is over, with 70 points.');
  await button(page, 'Retry').tap();
  await expect.poll(() => stock(page)).toContain('23');
  await button(page, 'Leave').tap();
  await button(question(page), 'Give up my seat').waitFor();
  expect((await act('join')).seats[0]).toMatchObject({ name: 'Bo', host: true });
});

test('a challenge is played now, by a friend later, and found again without its link', async () => {
  const ada = await site.visit('/');
  const id = await makeMatch(ada, 'Challenge');
  await sheet(ada).locator('.code').waitFor();
  await button(sheet(ada), 'Play').click();
  await click(ada, 'resign');
  await expect.poll(() => words(ada)).toContain('You have finished');
  await button(ada, /^Leave/).click();

  const bo = await sitDown(site, id, 'Bo');
  await click(bo, 'resign');
  await bo.getByRole('heading', { name: 'A shared win' }).waitFor();
  await fromMenu(ada, 'Play with friends');
  await button(sheet(ada), /^Tri Peaks challenge/).click();
  await ada.getByRole('heading', { name: 'A shared win' }).waitFor();
});

test('one person can race the coach at once, which is marked as a computer', async () => {
  const page = await site.visit('/');
  await endCountdown(site, await makeMatch(page, 'Sharp'));
  await dealt(page);
  expect(await strip(page)).toContain('Sharp coach');
  await button(page, 'Players').click();
  expect((await seats(page))[1]).toContain('Sharp coach computer');
});

test('a removed player, a late joiner, an eleventh and a dead link get a sentence and a way on', async () => {
  const host = await site.visit('/');
  const id = await makeMatch(host, 'Race');
  const guest = await sitDown(site, id, 'Bo');
  await button(host, 'Remove Bo').click();
  await button(question(host), 'Remove').click();
  await guest.getByText('The host has removed you').waitFor();

  const late = await site.visit(`/?match=${id}`);
  for (let n = 0; n < 9; n++)
    await post(`matches/${id}/join`, {}, (await post('players', {})).token);
  await late.getByText('All 10 seats are taken.').waitFor();
  await button(host, 'Start').click();
  await endCountdown(site, id);
  await late.getByText('This match has already started.').waitFor();
  await late.goto('/?match=BBB-BBB-BBB');
  await late.getByText('There is no match with this code').waitFor();
  await button(late, 'Play with friends').click();
  await button(sheet(late), 'Race').waitFor();
});

test('a guest is told a table’s house rules, and takes over from an idle host', async () => {
  const ada = await site.visit('/');
  await fromMenu(ada, 'Play with friends');
  await ada.getByText('More options').click();
  await ada.getByRole('radio', { name: /^Strokes/ }).check();
  await button(sheet(ada), 'Table').click();
  const id = (await ada.locator('.code').textContent())!.trim();
  const { skippableAt } = await (await fetch(`${site.server.url}/v1/matches/${id}`)).json();
  const bo = await sitDown(site, id, 'Bo');
  await bo.getByText('House rules: strokes').waitFor();
  expect(await button(bo, 'Take over as host').count()).toBe(0);
  await site.server.setClock(new Date(Date.parse(skippableAt) + 120_000).toISOString());
  await bo.reload();
  await button(bo, 'Take over as host').click();
  await button(bo, 'Start').click();
  await endCountdown(site, id);
  await expect.poll(async () => (await figures(ada)).Strokes).toBe('28');
});
