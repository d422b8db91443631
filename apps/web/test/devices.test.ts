import { TEST_BOT_SECRET } from '@longrun/api/testing';
import { renderSVG } from 'uqr';
import { expect, test } from 'vitest';
import { askAs, finishDaily, pressPlay, readToken, setDay, startDaily } from './dailies.ts';
import { stock, visitByPhone } from './dailies.ts';
import { historyFile } from './games.ts';
import { button, click, figures, fromMenu, question, rows, sheet, words } from './player.ts';
import { useSite } from './use-site.ts';

const site = useSite();

const openDevices = (page) => fromMenu(page, 'Play on another device');
const shownCode = async (page) => (await page.locator('.code').textContent()).trim();
const fetchGames = async (page) => (await askAs(site, page, 'players/me/games')).games;

/** What a page does when its player comes back to it. */
const comeBack = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** The finished games in the page's own database, as `daily 2031-01-02` or `deal 12`. */
function listHistory(page) {
  return page.evaluate(async () => {
    const settle = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === 'longrun')) return [];
    const db = await settle(indexedDB.open('longrun'));
    const games = await settle(db.transaction('games').objectStore('games').getAll());
    db.close();
    return games
      .filter(({ fresh }) => fresh)
      .map(({ daily, record }) => (daily ? `daily ${daily}` : `deal ${record?.deal}`))
      .sort();
  });
}

async function expectHistory(page, games) {
  await expect.poll(() => listHistory(page)).toEqual(games);
}

async function expectInStep(page, games) {
  await expect
    .poll(() => comeBack(page).then(() => listHistory(page)), { interval: 300 })
    .toEqual(games);
}

async function finishCasual(page, deal) {
  await page.goto(`/?variant=golf&deal=${deal}`);
  await click(page, 'draw', 'resign');
  await button(sheet(page), 'New deal').tap();
  await expect.poll(() => listHistory(page)).toContain(`deal ${deal}`);
}

async function showCode(page) {
  await openDevices(page);
  await button(sheet(page), 'Show a code').tap();
  return shownCode(page);
}

async function enterCode(page, typed) {
  await page.getByLabel('Code or recovery key').fill(typed);
  await button(sheet(page), 'Link this device').tap();
}

async function join(page, typed) {
  await openDevices(page);
  await button(sheet(page), 'I have a code').tap();
  await enterCode(page, typed);
  await sheet(page).getByText('Linked. You are').waitFor();
}

async function askAsDiscordUser(user, path, method = 'POST') {
  const headers = {
    Authorization: `Bot ${TEST_BOT_SECRET}`,
    'Longrun-Discord-User': user,
    'Longrun-Discord-Name': encodeURIComponent('<b>Mina</b>'),
  };
  return (await fetch(`${site.server.url}/v1/${path}`, { method, headers })).json();
}

test('a code joins two histories, nothing counts twice, and the two stay in step', async () => {
  await setDay(site, '2031-05-01T12:00Z', 'golf');
  const phone = await startDaily(site, 'golf');
  await finishDaily(phone);
  await site.server.setClock('2031-05-02T12:00Z');
  await phone.goto('/?daily=golf');
  await pressPlay(phone);
  await finishDaily(phone);
  await finishCasual(phone, 11);
  const tablet = await startDaily(site, 'golf');
  await click(tablet, 'joker');
  await expect.poll(async () => (await figures(tablet)).Score).toBe('−1,000');
  await finishDaily(tablet);
  await finishCasual(tablet, 11);
  await finishCasual(tablet, 12);

  const code = await showCode(phone);
  const picture = await phone.getByRole('img', { name: /QR code/ }).getAttribute('src');
  expect(decodeURIComponent(picture)).toContain(
    renderSVG(`${site.server.url}/?link=${code}`, { ecc: 'M', border: 4 }),
  );
  expect((await fetchGames(phone)).map(({ kind }) => kind)).toEqual(['daily', 'daily']);

  const { name } = await askAs(site, phone, 'players/me');
  await join(tablet, ` ${code.toLowerCase().replace('-', ' – ')} `);
  expect(await sheet(tablet).innerText()).toContain(`You are ${name} on this device too`);
  await sheet(phone).getByText('Linked.').waitFor();
  const both = ['daily 2031-05-01', 'daily 2031-05-02', 'deal 11', 'deal 12'];
  for (const page of [phone, tablet]) await expectInStep(page, both);

  await tablet.keyboard.press('Escape');
  await button(tablet, 'Daily').tap();
  await tablet.getByLabel('Golf', { exact: true }).check();
  await expect.poll(() => rows(sheet(tablet))).toEqual([`1 ${name} (you) 0`]);
  expect(await figures(sheet(tablet), '.tiles')).toMatchObject({ 'Day streak': '2' });

  await finishCasual(tablet, 13);
  await expectInStep(phone, [...both, 'deal 13']);
});

test('of two attempts in hand at one daily, both devices go on with the first', async () => {
  await setDay(site, '2031-05-05T12:00Z', 'golf');
  const phone = await startDaily(site, 'golf');
  await click(phone, 'draw');
  const tablet = await startDaily(site, 'golf');
  await join(tablet, await showCode(phone));
  await expect.poll(() => stock(tablet)).toBe('15');
  await tablet.keyboard.press('Escape');
  await click(tablet, 'draw');
  await expect.poll(() => comeBack(phone).then(() => stock(phone)), { interval: 300 }).toBe('14');
});

test('a code runs out; a link asks before it joins; a removed device keeps its games and an erased one none', async () => {
  await setDay(site, '2031-05-10T12:00Z', 'golf');
  const phone = await visitByPhone(site, '/');
  await finishCasual(phone, 21);
  await phone.clock.install();
  await showCode(phone);
  await phone.clock.fastForward('10:00');
  await sheet(phone).getByText('This code has run out.').waitFor();
  expect(await phone.locator('.code').count()).toBe(0);
  await button(sheet(phone), 'Show a new code').tap();
  const code = await shownCode(phone);
  const { name } = await askAs(site, phone, 'players/me');

  const tablet = await visitByPhone(site, `/?link=${code}`);
  await tablet.getByText(`This code belongs to ${name}`).waitFor();
  expect([await readToken(tablet), tablet.url().includes(code)]).toEqual([null, false]);
  await button(sheet(tablet), 'Link this device').tap();
  await button(sheet(phone), 'Done').tap();
  await expectInStep(tablet, ['deal 21']);

  await sheet(phone)
    .getByRole('listitem')
    .filter({ hasText: 'Last used' })
    .getByRole('button')
    .tap();
  await button(question(phone), 'Remove').tap();
  await expect.poll(() => sheet(phone).getByRole('listitem').count()).toBe(1);
  await tablet.goto('/');
  await expect.poll(() => words(tablet)).toContain('no longer linked');
  expect([await readToken(tablet), await listHistory(tablet)]).toEqual([null, ['deal 21']]);

  await openDevices(tablet);
  await button(sheet(tablet), 'I have a code').tap();
  await enterCode(tablet, code);
  expect(await sheet(tablet).getByRole('alert').innerText()).toContain('A code works once');
  await enterCode(tablet, `${site.server.url}/?link=${await showCode(phone)}`);
  await button(sheet(phone), 'Done').tap();
  await button(sheet(phone), 'Erase me everywhere').tap();
  expect(await question(phone).innerText()).toContain('each of your devices');
  await button(question(phone), 'Erase for good').tap();
  await expectHistory(phone, []);
  await expectInStep(tablet, []);
  await expect.poll(() => readToken(tablet)).toBeNull();
});

test('erasing leaves the casual games that were never backed up', async () => {
  await setDay(site, '2031-05-15T12:00Z', 'golf');
  const page = await startDaily(site, 'golf');
  await finishDaily(page);
  await finishCasual(page, 25);
  await expectHistory(page, ['daily 2031-05-15', 'deal 25']);
  await openDevices(page);
  await button(sheet(page), 'Erase me everywhere').tap();
  await button(question(page), 'Erase for good').tap();
  await expectHistory(page, ['deal 25']);
});

test('a recovery key from paper brings a long history to a new device', async () => {
  await setDay(site, '2031-05-20T12:00Z', 'golf');
  const lost = await visitByPhone(site, '/');
  await fromMenu(lost, 'Statistics');
  await sheet(lost).locator('input[type=file]').setInputFiles(historyFile(60));
  await expect.poll(() => listHistory(lost)).toHaveLength(60);
  await openDevices(lost);
  await button(sheet(lost), 'Make a recovery key').tap();
  const key = await shownCode(lost);
  await button(lost, 'I have written it down').tap();
  await expect.poll(() => fetchGames(lost)).toHaveLength(60);

  const found = await visitByPhone(site, '/');
  await join(
    found,
    key.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l'),
  );
  await expectHistory(found, await listHistory(lost));
});

test('a player of 0.1.0 who has visited is known again after script storage is erased', async () => {
  await setDay(site, '2031-06-01T12:00Z', 'golf');
  const old = await startDaily(site, 'golf');
  await finishDaily(old);
  const page = await visitByPhone(site, '/');
  const token = await readToken(old);
  await page.evaluate(
    (token) => localStorage.setItem('longrun.player', JSON.stringify({ version: 1, token })),
    token,
  );
  await page.reload();
  await expectHistory(page, ['daily 2031-06-01']);
  await finishCasual(page, 31);
  await openDevices(page);
  await button(sheet(page), 'Back up my games').tap();
  await sheet(page).getByText('are backed up').waitFor();

  await page.goto('about:blank');
  const browser = await page.context().newCDPSession(page);
  const storageTypes = 'local_storage,indexeddb';
  await browser.send('Storage.clearDataForOrigin', { origin: site.server.url, storageTypes });
  await page.goto('/');
  expect(await readToken(page)).not.toBe(token);
  await expectHistory(page, ['daily 2031-06-01', 'deal 31']);
});

test('Discord is linked by a code from either side, and its name shown only by choice', async () => {
  await setDay(site, '2031-06-10T12:00Z', 'golf');
  const page = await visitByPhone(site, '/');
  await askAsDiscordUser('1001', `links/${await showCode(page)}`);
  await button(sheet(page), 'Done').tap();
  await page.getByText('Linked to <b>Mina</b> on Discord').waitFor();
  const name = page.getByLabel('Your name');
  expect(await name.inputValue()).not.toContain('Mina');
  await page.getByLabel('Use my Discord name').check();
  await expect.poll(() => name.inputValue()).toBe('<b>Mina</b>');
  await button(sheet(page), 'Unlink Discord').tap();
  await button(question(page), 'Unlink').tap();
  await page.getByText('To be the same player in Discord').waitFor();

  await askAsDiscordUser('1002', 'daily/golf/games');
  await join(page, (await askAsDiscordUser('1002', 'players/me/links')).code);
  await page.goto('/?daily=golf');
  await page.getByText('Daily, 10 June 2031').waitFor();
});

test('a browser with no player asks the server nothing, and a missing API is not mentioned', async () => {
  const page = await visitByPhone(site, '/?variant=golf&deal=41');
  const asked = [];
  await page.route('**/v1/**', (route) => {
    asked.push(route.request().url());
    return route.fulfill({ status: 404, contentType: 'text/html', body: '<p>Not found' });
  });
  await page.clock.install();
  await page.reload();
  await click(page, 'draw', 'resign');
  await page.clock.runFor(5000);
  await button(sheet(page), 'New deal').tap();
  await expectHistory(page, ['deal 41']);
  await openDevices(page);
  await button(sheet(page), 'Back up my games').waitFor();
  expect(asked).toEqual([]);

  await page.evaluate(() => localStorage.setItem('longrun.player', '{"version":1,"token":"kept"}'));
  await page.goto('/');
  await expect.poll(() => asked.join()).toContain('players/me');
  expect(await words(page)).not.toMatch(/server|linked/);
  expect(await readToken(page)).toBe('kept');
});
