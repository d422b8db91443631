import { newGame, playAll, toRecord } from '@longrun/engine';
import { score } from '@longrun/scoring';
import { fairReview } from '@longrun/solver';
import { formatNumber, formatShare } from '@longrun/words';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { historyFile, perfect, resume } from './games.ts';
import {
  button,
  click,
  figures,
  fromMenu,
  press,
  question,
  sheet,
  statisticsOf,
  words,
} from './player.ts';
import { useSite } from './use-site.ts';

const site = useSite();
const WIN = perfect({ variant: 'tripeaks', deal: 1 });
const tiles = (page) => figures(sheet(page), '.tiles');

async function win(page, game) {
  await resume(page, game, 1);
  await click(page, game.moves.at(-1));
  await sheet(page).getByText('of par').waitFor();
}

async function importFile(page, file) {
  await sheet(page).locator('input[type=file]').setInputFiles(file);
  return sheet(page)
    .getByText(/Added|Nothing was changed/)
    .innerText();
}

test('games, wins, streaks, records and the share of par are kept, and history opens in review', async () => {
  const page = await site.visit('/?variant=tripeaks&deal=5');
  await press(page, 'draw');
  await fromMenu(page, 'Retry from the start');
  await button(question(page), 'Retry').click();
  await win(page, WIN);
  await win(page, perfect({ variant: 'tripeaks', deal: 2 }));
  await expect
    .poll(() => statisticsOf(page))
    .toMatchObject({
      Played: '3',
      Won: '2',
      'Win streak': '2',
      'Best score': '1,490',
      'Win rate': '66%',
      'Best time': expect.stringMatching(/^2:[345]\d$/),
      'Share of par': '100%',
    });
  await expect
    .poll(async () => {
      await statisticsOf(page);
      return sheet(page)
        .locator('figure', { hasText: 'Share of par' })
        .getByRole('img')
        .getAttribute('aria-label');
    })
    .toBe('Oldest first: lost, 100% and 100%');
  expect(await sheet(page).innerText()).toMatch(
    /mean of 2 of 3 games\s+A lost game of Tri Peaks has no share/,
  );
  // The game that was left after one draw counts too.
  const accuracies = [playAll(newGame({ variant: 'tripeaks', deal: 5 }), ['draw', 'resign']), WIN]
    .map((game) => fairReview(game).accuracy)
    .flatMap((accuracy) => (accuracy === null ? [] : formatShare(accuracy)));
  await expect
    .poll(() => sheet(page).locator('.chart').first().getAttribute('aria-label'))
    .toContain(`Oldest first: ${accuracies.join(', ')}`);
  await sheet(page).getByRole('button', { name: 'Won, 1,220' }).click();
  await button(page, 'Step through').click();
  await expect.poll(() => words(page)).toContain(`Move 1 of ${WIN.moves.length}`);
});

test.each([
  ['the Retry button', (page) => button(sheet(page), 'Retry').click()],
  [
    'the deal’s link',
    async (page) => {
      await button(sheet(page), 'New deal').click();
      await page.goto('/?variant=tripeaks&deal=1');
    },
  ],
])('a win after a loss, by %s, is no win, record or streak', async (_way, again) => {
  const page = await site.visit('/?variant=tripeaks&deal=1');
  await click(page, '3C', 'resign');
  await sheet(page).getByText('Par, its best win').waitFor();
  await again(page);
  await press(page, ...WIN.moves);
  await sheet(page).getByText('not counted in your statistics').waitFor();
  expect(await statisticsOf(page)).toMatchObject({
    Played: '1',
    Won: '0',
    'Win streak': '0',
    'Best score': '10',
  });
});

test.each([
  ['reloading', async (page) => (await page.reload(), page)],
  ['rotating', async (page) => (await page.setViewportSize({ width: 400, height: 800 }), page)],
  [
    'closing the tab',
    async (page) => {
      const next = await page.context().newPage();
      await page.close();
      await next.goto('/');
      return next;
    },
  ],
])('%s right after the winning move counts the win once', async (_what, interrupt) => {
  const first = await site.visit('/');
  await resume(first, WIN, 1);
  await click(first, WIN.moves.at(-1));
  const page = await interrupt(first);
  await page.goto('/?variant=tripeaks&deal=9');
  expect(await statisticsOf(page)).toMatchObject({ Played: '1', Won: '1', 'Best streak': '1' });
});

test('records are kept apart by options, and a hint sets none', async () => {
  const page = await site.visit('/');
  await win(page, WIN);
  const withJoker = perfect({ variant: 'tripeaks', deal: 2, jokers: 1 });
  await win(page, withJoker);
  const hinted = perfect({ variant: 'tripeaks', deal: 3 });
  await resume(page, hinted, 1);
  await button(page, 'Hint').click();
  await page.locator('.pointed').click();
  await sheet(page).getByText('sets no record').waitFor();
  expect(await statisticsOf(page)).toMatchObject({ 'Best streak': '2', 'Best score': '1,220' });
  expect(await sheet(page).innerText()).toContain('Games with help count, for streaks too');
  await page.getByLabel('Game and options').selectOption('Tri Peaks: One joker, undo');
  expect(await tiles(page)).toMatchObject({
    Won: '1',
    'Best score': formatNumber(score(withJoker).total),
  });
});

test('an export imports into another browser, and importing it again as UTF-16 adds nothing', async () => {
  const page = await site.visit('/');
  await win(page, WIN);
  await statisticsOf(page);
  expect(await importFile(page, historyFile(12))).toBe('Added 12 games.');
  await expect.poll(() => tiles(page)).toMatchObject({ Played: '13' });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(sheet(page), 'Export').click(),
  ]);
  const other = await site.visit('/');
  await fromMenu(other, 'Statistics');
  expect(await importFile(other, await download.path())).toBe('Added 13 games.');
  await expect.poll(() => tiles(other)).toEqual(await tiles(page));
  const again = {
    ...historyFile(0),
    buffer: Buffer.from(`\ufeff${readFileSync(await download.path(), 'utf8')}`, 'utf16le'),
  };
  await sheet(other).locator('input[type=file]').setInputFiles(again);
  await sheet(other).getByText('Added 0 games. You already had 13 games.').waitFor();
});

test('a file with one bad game changes nothing, and says which', async () => {
  const page = await site.visit('/');
  await fromMenu(page, 'Statistics');
  const file = historyFile(3);
  const data = JSON.parse(file.buffer.toString());
  data.games[2].record.moves.unshift('joker');
  expect(await importFile(page, { ...file, buffer: Buffer.from(JSON.stringify(data)) })).toMatch(
    /^Game 3 of the file is damaged\..*no joker.* Nothing was changed\.$/,
  );
  await fromMenu(page, 'Statistics');
  await sheet(page).getByText('Finish a game, and it will be here').waitFor();
});

test('a deal finished in two browsers counts once, and so does a file’s daily, with its records', async () => {
  const page = await site.visit('/', {
    before: () => {
      if (isSecureContext) navigator.storage.persist = async () => (window.askedToPersist = true);
    },
  });
  expect(await page.evaluate(() => window.askedToPersist)).toBeUndefined();
  await win(page, WIN);
  await page.waitForFunction(() => window.askedToPersist);
  await statisticsOf(page);
  const file = historyFile(1);
  const data = JSON.parse(file.buffer.toString());
  const [sample] = data.games;
  const daily = {
    ...sample,
    record: null,
    daily: '2020-01-02',
    won: true,
    score: 1500,
    longestRun: 15,
    shareOfPar: 1,
  };
  data.games = [
    { ...sample, record: toRecord(WIN), shareOfPar: 1 },
    { ...daily, id: 'daily', seconds: 1 },
    { ...daily, id: 'daily again', score: 1900 },
  ];
  await importFile(page, { ...file, buffer: Buffer.from(JSON.stringify(data)) });
  await expect
    .poll(() => tiles(page))
    .toMatchObject({
      Played: '2',
      'Best score': '1,500',
      'Longest run': '15',
      'Best time': '–',
      'Share of par': '100%',
    });
  expect(await sheet(page).innerText()).toContain('daily, from a file');
});
