import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { button, click, figures, fromMenu, sheet, statisticsOf, waste, words } from './player.ts';
import { useSite } from './use-site.ts';

const site = useSite();
const DEAL = '/?variant=tripeaks&deal=1';
const fixturePath = (name) => fileURLToPath(new URL(`fixtures/${name}.json`, import.meta.url));
const fixture = (name) => JSON.parse(readFileSync(fixturePath(name), 'utf8'));
const V1 = fixture('browser-v1');
/** Written by release 0.1.0 in Chromium, with what it then showed. */
const RELEASE = fixture('browser-0.1.0');

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** A browser that holds this data before the app first runs. */
async function visitWith(path, { local = {}, database = { version: 1, games: [] } }, onRequest) {
  const page = await site.visit(DEAL);
  await page.goto('/icon.svg');
  await page.evaluate(
    async ({ local, database }) => {
      localStorage.clear();
      await new Promise((done) => (indexedDB.deleteDatabase('longrun').onsuccess = done));
      for (const [key, value] of Object.entries(local))
        localStorage.setItem(key, typeof value === 'string' ? value : JSON.stringify(value));
      const opening = indexedDB.open('longrun', database.version);
      opening.onupgradeneeded = () => {
        const games = opening.result.createObjectStore('games', { keyPath: 'id' });
        games.createIndex('deal', 'deal');
        for (const game of database.games) games.add(game);
      };
      await new Promise((done) => (opening.onsuccess = done));
      opening.result.close();
    },
    { local, database },
  );
  if (onRequest) page.on('request', onRequest);
  await page.goto(path);
  return page;
}

test('version 1 of browser storage opens whole', async () => {
  const sent = [];
  const page = await visitWith('/', V1, (request) => sent.push(request.headers().authorization));
  await page.getByText('Deal 12').waitFor();
  expect([await waste(page), await figures(page)]).toEqual([
    'joker',
    expect.objectContaining({ Score: '−1,000', Time: expect.stringMatching(/^1:\d\d$/) }),
  ]);
  expect(await page.locator('html.left-handed').getAttribute('data-theme')).toBe('dark');
  expect(await statisticsOf(page)).toMatchObject({ Played: '2', Won: '1', 'Best score': '1,220' });
  await page.keyboard.press('Escape');
  await button(page, 'Daily').click();
  await expect.poll(() => sent).toContain(`Bearer ${V1.local['longrun.player'].token}`);
});

test('version 2 of browser storage opens whole: house rules, and the newer variants', async () => {
  const page = await visitWith('/', fixture('browser-v2'));
  await page.getByText('House rules · Deal 7').waitFor();
  expect((await figures(page)).Strokes).toBe('11');
  expect(Object.values(await statisticsByKind(page))).toMatchObject([
    { Played: '1', 'Best score': '0' },
    { Played: '1', 'Fewest strokes': '18' },
  ]);
  await page.keyboard.press('Escape');
  await button(page, 'New').click();
  await button(sheet(page), 'Continue Dead King Golf, Deal 6, after 1 move').waitFor();
});

async function statisticsByKind(page) {
  await statisticsOf(page);
  const byKind = {};
  for (const kind of await sheet(page).locator('option').allInnerTexts()) {
    await page.getByLabel('Game and options').selectOption(kind);
    byKind[kind.toLowerCase()] = await figures(sheet(page), '.tiles');
  }
  return byKind;
}

/** Shares are now rounded down everywhere, and old games have no time. */
function asShownNow(statistics) {
  return Object.fromEntries(
    Object.entries(statistics).map(([kind, tiles]) => [
      kind.toLowerCase(),
      { ...tiles, 'Win rate': tiles['Win rate'].replace('67', '66'), 'Best time': '–' },
    ]),
  );
}

test('what release 0.1.0 stored opens with the same games, streaks and records', async () => {
  const page = await visitWith('/', RELEASE);
  expect([await waste(page), (await figures(page)).Score]).toEqual([
    RELEASE.shown.table.waste,
    RELEASE.shown.table.figures.Score,
  ]);
  expect(await statisticsByKind(page)).toEqual(asShownNow(RELEASE.shown.statistics));
  await page.goto('/?variant=tripeaks&deal=2');
  await page.getByText('Deal 2 · practice').waitFor();
  await button(page, 'New').click();
  await button(sheet(page), 'Continue Tri Peaks, Deal 7, after 1 move').waitFor();
  // A tab of 0.1.0 may still be open, and refuses any other version.
  const values = Object.entries(await stored(page)).filter(
    ([key]) => key in RELEASE.local || key.includes('.game.'),
  );
  expect(new Set(values.map(([, text]) => JSON.parse(text).version))).toEqual(new Set([1]));
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([
    { name: 'longrun', version: 1 },
  ]);
});

test('what release 0.1.0 exported imports with the same games, streaks and records', async () => {
  const page = await site.visit('/');
  await fromMenu(page, 'Statistics');
  await sheet(page).locator('input[type=file]').setInputFiles(fixturePath('export-0.1.0'));
  await sheet(page).getByText('Added 5 games.').waitFor();
  expect(await statisticsByKind(page)).toEqual(asShownNow(RELEASE.shown.statistics));
});

test('the keys and fields added since 0.1.0 open whole', async () => {
  const page = await visitWith('/', fixture('browser-v1-additions'));
  await expect.poll(() => words(page)).toContain('You have seen these cards in Open Tri Peaks');
  expect(await statisticsOf(page)).toMatchObject({ Played: '2', 'Best time': '2:34' });
  await page.keyboard.press('Escape');
  await button(page, 'New').click();
  await button(sheet(page), 'Deal Tri Peaks').click();
  await page.getByText('Deal 271828183').waitFor();
  await page.goto('/?variant=tripeaks&deal=4');
  expect(await page.locator('h1').innerText()).toContain('practice');
});

test('data from a newer release is refused and left untouched', async () => {
  const [gameKey] = Object.keys(V1.local).filter((key) => key.includes('.game.'));
  const game = V1.local[gameKey];
  const local = {
    'longrun.settings': '{"version":3,"table":"oak"}',
    [gameKey]: JSON.stringify({ ...game, record: { ...game.record, version: 2 } }),
  };
  const page = await visitWith(DEAL, { local, database: { ...V1.database, version: 3 } });
  await expect.poll(() => words(page)).toContain('saved by a newer Longrun');
  await click(page, '3C', 'resign');
  await sheet(page).waitFor();
  await fromMenu(page, 'Settings');
  await page.getByLabel('Calm mode').check();
  await fromMenu(page, 'Statistics');
  expect(await sheet(page).getByRole('alert').innerText()).toContain('newer Longrun');
  expect(await stored(page)).toMatchObject(local);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([
    { name: 'longrun', version: 3 },
  ]);
});

describe('no result is lost or overwritten', () => {
  test('two tabs with a game each keep both results', async () => {
    const page = await site.visit(DEAL);
    const other = await page.context().newPage();
    await other.goto('/?variant=tripeaks&deal=2');
    await click(page, '3C');
    await click(other, 'draw', 'resign');
    await click(page, '4C', 'resign');
    await sheet(page).waitFor();
    expect(await statisticsOf(page)).toMatchObject({ Played: '2', 'Best score': '30' });
  });

  test('two tabs on one game follow each other, and it counts once', async () => {
    const page = await site.visit(DEAL);
    await click(page, '3C');
    const other = await page.context().newPage();
    await other.goto('/');
    await click(other, '4C');
    await expect.poll(() => waste(page)).toBe('four of clubs');
    await click(page, 'resign');
    await sheet(other).getByText('Game over').waitFor();
    expect(await statisticsOf(other)).toMatchObject({ Played: '1' });
  });

  test('with storage full, play goes on with a notice and the result is still kept', async () => {
    const page = await site.visit(DEAL);
    await page.evaluate(() => {
      let filler = '';
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem('filler', filler + 'x'.repeat(size));
          filler += 'x'.repeat(size);
        } catch {
          // Too much: try half.
        }
      }
    });
    await click(page, '3C', '4C');
    expect(await words(page)).toContain('storage is full or blocked');
    await click(page, 'resign');
    await sheet(page).waitFor();
    expect(await statisticsOf(page)).toMatchObject({ Played: '1', 'Best score': '30' });
  });

  test('with storage blocked, a game is played to its end with a notice', async () => {
    const page = await site.visit(DEAL, {
      before: () => {
        for (const name of ['localStorage', 'indexedDB']) {
          Object.defineProperty(window, name, {
            get() {
              throw new DOMException('Denied', 'SecurityError');
            },
          });
        }
      },
    });
    await expect.poll(() => words(page)).toContain('storage is full or blocked');
    await click(page, '3C', 'resign');
    await expect.poll(() => sheet(page).innerText()).toContain('1,220');
  });

  test('damaged data is set aside, not erased, and sound data beside it is used', async () => {
    const local = {
      'longrun.settings': '{"version":1,"the',
      'longrun.game.x': '{"version":1,"record":7}',
    };
    const games = [...V1.database.games, { id: 'torn', score: 'many' }];
    const page = await visitWith(DEAL, { local, database: { version: 1, games } });
    await expect.poll(() => words(page)).toContain('set aside, not erased');
    const aside = Object.entries(await stored(page)).filter(([key]) =>
      key.startsWith('longrun.damaged.'),
    );
    expect(aside.map(([, text]) => text).sort()).toEqual(Object.values(local).sort());
    expect(await statisticsOf(page)).toMatchObject({ Played: '2' });
  });
});
