import { fromRecord, legalMoves, play, playAll, type Game } from '@longrun/engine';
import { dealRound } from '@longrun/match';
import { score } from '@longrun/scoring';
import { bestScore, coachGame } from '@longrun/solver';
import { formatNumber } from '@longrun/words';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { dealt, endCountdown, sitDown } from './friends.ts';
import { button, figures, fromMenu, question, rows, sheet, target, words } from './player.ts';
import { atHole, finishEarly, nextHole, playOut, tapAll } from './rounds.ts';
import { SIZES } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();
const LINK = '/?course=garden&round=7';
const FIXTURE = JSON.parse(
  readFileSync(new URL('fixtures/round-v1.json', import.meta.url), 'utf8'),
);

const strokesOf = (game: Game): number => 0 - score(game).total;
const stock = (page: Page) => target(page, 'draw').getAttribute('aria-label');
const addUp = (numbers: number[]): number => numbers.reduce((sum, each) => sum + each, 0);

/** Par, the coach, the player and the running total, for each hole and then in all. */
function readCard(page: Page): Promise<string[][]> {
  return page
    .getByRole('table', { name: 'Scorecard' })
    .locator('tbody tr, tfoot tr')
    .evaluateAll((all) =>
      all.map((row) => [...row.querySelectorAll('td')].map((cell) => cell.textContent.trim())),
    );
}

/** Resigns a player's holes up to the given one, as another of their devices might. */
async function resignHoles(page: Page, id: string, upTo: number): Promise<void> {
  const { token } = JSON.parse(await page.evaluate(() => localStorage.getItem('longrun.player')!));
  const [address, headers] = [
    `${site.server.url}/v1/matches/${id}`,
    { Authorization: `Bearer ${token}` },
  ];
  let match = await (await fetch(address, { headers })).json();
  while (match.round.scorecard.played < upTo) {
    const body = JSON.stringify({ version: match.version, moves: ['resign'] });
    match = await (await fetch(`${address}/moves`, { method: 'POST', headers, body })).json();
  }
}

test('a whole round is played offline, through a reload and a review, and sets a best once', async () => {
  const page = await site.visit('/', { ...SIZES.small, serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.goto(LINK);
  const holes = dealRound({ course: 'garden', number: 7 });
  const { moves, score: par } = bestScore(holes[0]!);
  const strokes = holes.map((hole, index) => strokesOf(index === 0 ? playAll(hole, moves) : hole));
  const own = strokes.map((each, index) => [each, addUp(strokes.slice(0, index + 1))]);
  const first = [0 - par, strokesOf(coachGame(holes[0]!)), ...own[0]!].map(formatNumber);

  await tapAll(page, moves.slice(0, 3));
  await page.reload();
  await playOut(page, playAll(holes[0]!, moves.slice(0, 3)), moves.slice(3));
  await nextHole(page);
  await button(page, 'Scores').tap();
  // The second hole's marks would tell how its cards lie.
  await expect
    .poll(async () => (await readCard(page)).slice(0, 2))
    .toEqual([first, ['', '', '', '']]);
  await button(sheet(page), /^Review hole 1/).tap();
  await page.waitForURL(/moves=/);
  await page.reload();
  await button(page, 'Done').tap();
  for (let hole = 2; hole <= 9; hole++) {
    await atHole(page, hole);
    await finishEarly(page);
    if (hole < 9) await nextHole(page);
  }
  await sheet(page).getByText('over par').waitFor();
  const card = (await readCard(page)).map((row) =>
    row.map((cell) => Number(cell.replace('−', '-'))),
  );
  const totals = card.pop()!;
  expect(card.map((row) => row.slice(2))).toEqual(own);
  expect(totals.slice(0, 3)).toEqual([0, 1, 2].map((at) => addUp(card.map((row) => row[at]!))));
  await sheet(page)
    .getByText(`The coach beat you by ${totals[2]! - totals[1]!} strokes.`)
    .waitFor();
  await sheet(page).getByText('That is your best here').waitFor();

  await button(sheet(page), 'Play it again').tap();
  await expect.poll(() => words(page)).toContain('this round is practice');
  await fromMenu(page, 'Statistics');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(sheet(page), 'Export').tap(),
  ]);
  const other = await site.visit('/');
  await fromMenu(other, 'Statistics');
  await sheet(other)
    .locator('input[type=file]')
    .setInputFiles(await file.path());
  await other.getByText('Added 9 games').waitFor();
  await fromMenu(other, 'Courses');
  await other
    .getByRole('region', { name: 'The Garden' })
    .getByText(`Your best: ${formatNumber(totals[2]!)}`)
    .waitFor();
});

test('a stored round outlives links, a second tab and damage beside it, until it is given up', async () => {
  const page = await site.visit('/?course=moon&round=7', SIZES.phone);
  await sheet(page).getByText('“course” must be one of').waitFor();
  const saved = FIXTURE['longrun.round.garden.7'];
  const local = {
    ...FIXTURE,
    'longrun.round.castle.1': { ...saved, course: 'castle', number: 1, holes: [] },
    'longrun.round.castle.2': { version: 99 },
  };
  await page.evaluate((values) => {
    for (const [key, value] of Object.entries(values))
      localStorage.setItem(key, JSON.stringify(value));
  }, local);
  await page.goto('/?course=Seaside&round=3');
  await atHole(page, 1);
  await fromMenu(page, 'Continue The Garden, hole 4');
  await atHole(page, 4);
  expect((await figures(page))['So far']).toBe('1');
  const keys = await page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes('round'))
      .sort(),
  );
  expect(keys).toEqual([
    expect.stringContaining('damaged.round.castle.1'),
    'longrun.round.castle.2',
    'longrun.round.garden.7',
  ]);

  const second = await page.context().newPage();
  await second.goto(LINK);
  await tapAll(second, ['draw']);
  await expect.poll(() => stock(page)).toBe(await stock(second));
  await button(page, 'Hint').tap();
  await page.locator('.pointed').waitFor();
  await tapAll(page, ['draw']);
  await expect.poll(() => stock(second)).toContain('25 cards');

  const from = playAll(fromRecord(saved.holes[3].record), ['draw', 'draw']);
  let stuck = from;
  for (let [move] = legalMoves(stuck).slice(-1); move; [move] = legalMoves(stuck).slice(-1))
    stuck = play(stuck, move);
  await playOut(second, from, stuck.moves.slice(3));
  await nextHole(second);
  await atHole(page, 5);
  await button(second, 'Scores').tap();
  await second.getByText('With a hint, this round sets no best.').waitFor();
  expect((await readCard(second))[2]).toEqual(['−8', '1', '4', '1']);
  await button(second, 'Give up').tap();
  await button(question(second), 'Give up the round').tap();
  await page.getByText('You gave this round up.').waitFor();
});

test('two friends play a round, see each other’s hole, and get every scorecard and a rematch', async () => {
  const ada = await site.visit('/', SIZES.small);
  await fromMenu(ada, 'Courses');
  await button(ada.getByRole('region', { name: 'The Seaside' }), 'With friends').tap();
  await button(sheet(ada), 'Race').tap();
  await ada.getByRole('heading', { name: 'The Seaside round' }).waitFor();
  const id = (await ada.locator('.code').textContent())!.trim();
  const bo = await sitDown(site, id, 'Bo', SIZES.phone);
  await button(ada, 'Start').tap();
  await endCountdown(site, id);

  await dealt(bo);
  const first = Number((await figures(bo)).Strokes);
  await finishEarly(bo);
  await expect.poll(() => ada.locator('.strip').innerText()).toContain(`Hole 2 · ${first}`);
  await bo.reload();
  await expect
    .poll(async () => (await readCard(bo))[0]?.join(' '))
    .toMatch(new RegExp(`^−?\\d+ −?\\d+ ${first} ${first}$`));
  await atHole(bo, 1);
  await nextHole(bo);
  await atHole(bo, 2);
  await tapAll(bo, ['draw']);
  await expect.poll(() => button(bo, /^Undo/).getAttribute('aria-disabled')).toBe('false');

  // A move that ends a hole without a connection is kept, and sent when there is one.
  await ada.context().setOffline(true);
  await fromMenu(ada, 'Finish this hole');
  await button(question(ada), 'Finish').tap();
  await expect.poll(() => words(ada)).toContain('Your moves are kept');
  await ada.context().setOffline(false);
  await nextHole(ada);
  await atHole(ada, 2);

  // The undo costs Bo the stroke that decides it.
  await button(bo, /^Undo/).tap();
  await expect.poll(() => button(bo, 'Redo').getAttribute('aria-disabled')).toBe('false');
  await resignHoles(bo, id, 9);
  await bo.getByText('You have finished').last().waitFor();
  await resignHoles(ada, id, 9);
  await ada.getByRole('heading', { name: 'You won' }).waitFor();
  const everyone = await rows(ada.getByRole('table', { name: 'Everyone’s strokes' }));
  const [hers, his] = [everyone[1]!, everyone[3]!].map((row) => row.split(' ').map(Number));
  expect(his!.map((strokes, hole) => strokes - hers![hole]!)).toEqual([0, 1, 0, 0, 0, 0, 0, 0, 0]);
  await ada.getByLabel('Scorecard of').selectOption('Bo');
  await button(ada, /^Review hole 2/).tap();
  await ada.waitForURL(/moves=dur/);
  await ada.goBack();
  await button(ada, 'Rematch').tap();
  await button(bo, 'Join the rematch').tap();
  await bo.getByRole('heading', { name: 'The Seaside round' }).waitFor();
});

test('the weekly round begins on purpose, is resumed, and ends on its leaderboard', async () => {
  const page = await site.visit('/', SIZES.small);
  const openWeekly = async (): Promise<void> => {
    await fromMenu(page, 'Courses');
    await button(sheet(page), 'This week’s round').tap();
  };
  await openWeekly();
  await page.getByText('Nobody has finished this round yet.').waitFor();
  expect(await page.evaluate(() => localStorage.getItem('longrun.player'))).toBeNull();
  await button(sheet(page), 'Play this week’s round').tap();
  await atHole(page, 1);
  const id = new URL(page.url()).searchParams.get('match')!;
  await button(page, /^Leave/).tap();
  await resignHoles(page, id, 8);
  await openWeekly();
  await button(sheet(page), 'Continue at hole 9').tap();
  await nextHole(page);
  await fromMenu(page, 'Finish this hole');
  await button(question(page), 'Finish').tap();
  await page.getByText('can be reviewed once the week has closed').waitFor();
  await page.getByText('over par').waitFor();
  const total = (await readCard(page))[9]![2];
  await button(page, 'Leaderboard').tap();
  expect(await rows(sheet(page))).toEqual([expect.stringMatching(`^1 .* \\(you\\) ${total}$`)]);
  await site.server.setClock(new Date(Date.now() + 8 * 86_400_000).toISOString());
  await page.reload();
  await page.getByText('Nobody has finished this round yet.').waitFor();
  await button(sheet(page), 'Week before').tap();
  await button(sheet(page), 'Play it unranked').tap();
  await page.waitForURL(/course=\w+&round=\d+/);
  await atHole(page, 1);
});
