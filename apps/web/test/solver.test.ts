import { newGame, play, playAll, view } from '@longrun/engine';
import { score } from '@longrun/scoring';
import { coachGame, difficulty, fairReview, hint, review, solve } from '@longrun/solver';
import { explainMoment, explainVerdict, formatNumber, formatShare } from '@longrun/words';
import { nameMoveAsSubject } from '@longrun/words';
import { describe, expect, test } from 'vitest';
import { replayLink } from '../src/links/link.ts';
import { careless, perfect, resume } from './games.ts';
import {
  button,
  click,
  figures,
  focusedName,
  press,
  question,
  sheet,
  statisticsOf,
  waste,
  words,
} from './player.ts';
import { useSite } from './use-site.ts';

const site = useSite();
const dealNumber = async (page) =>
  Number(/Deal (\d+)/.exec(await page.locator('h1').innerText())[1]);
const dealt = async (page, variant) => newGame({ variant, deal: await dealNumber(page) });
const LOST = play(careless({ variant: 'tripeaks', deal: 4 }), 'resign');

test('deals are winnable, first from the list and then as the worker prepares them', async () => {
  const page = await site.visit('/?variant=golf-classic');
  const first = await dealt(page, 'golf-classic');
  await page.waitForFunction(() => localStorage.getItem('longrun.deals')?.includes('golf-classic'));
  await button(page, 'New').click();
  await button(sheet(page), 'Deal Classic Golf').click();
  await expect.poll(() => dealNumber(page)).toBeGreaterThan(10_000);
  expect([first, await dealt(page, 'golf-classic')].map((game) => solve(game).verdict)).toEqual([
    'winnable',
    'winnable',
  ]);
});

test.each(['easy', 'hard'])('asking for %s deals gives them, and is remembered', async (level) => {
  const page = await site.visit('/?variant=golf&deal=1');
  await button(page, 'New').click();
  await page.getByLabel('Kind of deal').selectOption(level);
  await button(sheet(page), 'Deal Golf').click();
  await expect.poll(() => dealNumber(page)).not.toBe(1);
  expect(difficulty(await dealt(page, 'golf'))).toBe(level);
  await page.goto('/?variant=tripeaks');
  await page.getByRole('heading', { name: /Tri Peaks/ }).waitFor();
  expect(difficulty(await dealt(page, 'tripeaks'))).toBe(level);
});

test('a hint points at a move and gives its reason; the worker is sent only the view', async () => {
  const page = await site.visit('/?variant=tripeaks&deal=1', {
    before: () => {
      const { postMessage } = Worker.prototype;
      window.asked = [];
      Worker.prototype.postMessage = function (message, ...rest) {
        window.asked.push(message);
        postMessage.call(this, message, ...rest);
      };
    },
  });
  const shown = view(newGame({ variant: 'tripeaks', deal: 1 }));
  const { move, reason } = hint(shown);
  await button(page, 'Hint').click();
  expect(await page.locator('.pointed').getAttribute('data-move')).toBe(move);
  expect(await words(page)).toBe(reason);
  const sent = await page.evaluate(() => window.asked.find(({ path }) => path[0] === 'hint'));
  expect(sent.argumentList.map(({ value }) => value)).toEqual([shown]);
  await click(page, move);
  expect(await page.locator('.pointed').count()).toBe(0);
});

test('play goes on when the solver cannot be loaded', async () => {
  const page = await site.visit('/?variant=tripeaks&deal=1');
  await page.context().route('**/assets/worker-*', (route) => route.abort());
  await page.reload();
  await button(page, 'Hint').click();
  await expect.poll(() => words(page)).toContain('The solver could not be loaded');
  await click(page, '3C', 'resign');
  await expect.poll(() => sheet(page).innerText()).toContain('Par could not be worked out');
  expect(await statisticsOf(page)).toMatchObject({ Played: '1' });
});

describe('the notice that the win is gone', () => {
  const { lostAt } = review(LOST);
  const after = (count, options = {}) =>
    playAll(newGame({ ...LOST.setup, ...options }), LOST.moves.slice(0, count));

  test('comes with the losing move, and leads back to the last position that could win', async () => {
    const page = await site.visit('/', { settings: { lostNotice: true } });
    await resume(page, after(lostAt));
    const winnable = await waste(page);
    await press(page, ...LOST.moves.slice(lostAt, lostAt + 2));
    await expect.poll(() => words(page)).toContain('This game can no longer be won.');
    await button(page, 'Go back 2 moves (free)').click();
    await expect.poll(() => words(page)).not.toContain('no longer');
    expect(await waste(page)).toBe(winnable);
    await click(page, 'resign');
    await expect.poll(() => sheet(page).innerText()).toContain('sets no record');
  });

  test('says “without a joker” while one is left, and goes back as practice without undo', async () => {
    const page = await site.visit('/', { settings: { lostNotice: true } });
    await resume(page, after(lostAt + 1, { jokers: 1, undo: false }));
    await expect.poll(() => words(page)).toContain('can no longer be won without a joker.');
    await button(page, 'Go back 1 move (practice)').click();
    await button(question(page), 'Go back').click();
    await page.getByText('Deal 4 · practice').waitFor();
  });

  test('says so when the deal never could be won', async () => {
    const page = await site.visit('/?variant=tripeaks&deal=111', {
      settings: { lostNotice: true },
    });
    await expect.poll(() => words(page)).toContain('This deal cannot be won.');
  });
});

test('the end screen gives the score beside the coach’s and par, and as a share of par', async () => {
  const game = play(careless({ variant: 'golf', deal: 2 }), 'resign');
  const par = score(perfect(game.setup)).total;
  const page = await site.visit('/');
  await resume(page, game);
  await expect
    .poll(() => sheet(page).innerText())
    .toContain(`${formatShare(score(game).total / par)} of par`);
  expect(await sheet(page).innerText()).toContain(`is ${formatNumber(par)}.`);
  await expect
    .poll(() => page.locator('.marks .score').allInnerTexts())
    .toEqual([score(game).total, score(coachGame(game)).total, par].map(formatNumber));
});

test('par of Tri Peaks deal 1 is its best win, and a loss gets no share of it', async () => {
  const page = await site.visit('/?variant=tripeaks&deal=1');
  await click(page, '3C', 'resign');
  await expect.poll(() => sheet(page).innerText()).toContain('Par, its best win, is 1,220.');
  expect(await sheet(page).innerText()).not.toContain('% of par');
});

test('the review leads with the verdict and accuracy, and each moment opens on the table', async () => {
  const fair = fairReview(LOST);
  const page = await site.visit(replayLink(LOST));
  await page.getByRole('heading', { name: explainVerdict(fair) }).waitFor();
  expect(await page.locator('.ring b').innerText()).toBe(formatShare(fair.accuracy));
  expect(await page.locator('.moment').count()).toBe(fair.moments.length);
  const [moment] = fair.moments;
  await page.getByRole('button', { name: new RegExp(`^Move ${moment.step + 1}\\b`) }).click();
  expect(await page.locator('.pointed').getAttribute('data-move')).toBe(moment.better);
  expect(await words(page)).toContain(explainMoment(moment));

  await page.keyboard.press('Home');
  expect(await page.locator('.tableau .face-down').count()).toBe(18);
  await button(page, 'All cards').click();
  expect(await page.locator('.tableau .face-down').count()).toBe(0);
  expect(await page.locator('.stock-strip b').count()).toBe(23);
  await button(page, 'Summary').click();
  await page.locator('.ring').waitFor();
  expect(await focusedName(page)).not.toBe('body');
});

test('strokes are shown as strokes, and as the difference from par', async () => {
  const rules = { layout: '#.#.#.#.#\n#.#.#.#.#\n#.#.#.#.#', scoring: 'strokes' } as const;
  const game = playAll(newGame({ variant: 'golf', deal: 1, jokers: 0, rules }), ['draw', 'resign']);
  const par = -score(perfect(game.setup)).total;
  const page = await site.visit('/');
  await resume(page, game);
  await sheet(page)
    .getByText(`${15 - par} over par`)
    .waitFor();
  await button(sheet(page), 'Review').click();
  await button(page, 'Step through').click();
  expect(await words(page)).toContain('Move 1 of 2 · 15 strokes');
});

describe('the review with all cards known', () => {
  const { lostAt, steps, betterLine, par } = review(LOST);
  const cardsShown = (page) => page.locator('.tableau button').count();
  const cardsAfter = (count) =>
    view(playAll(newGame(LOST.setup), LOST.moves.slice(0, count))).cardsLeft;

  async function openReview(game = LOST) {
    const page = await site.visit('/');
    await resume(page, game);
    await button(sheet(page), 'Review').click();
    await button(page, 'All cards known').click();
    await page.getByText('lost the win').waitFor();
    return page;
  }

  test('opens at the move that lost the win, marked on the graph, with the better move', async () => {
    const page = await openReview();
    const { move, better, hidden } = steps[lostAt];
    const comment = await words(page);
    expect(comment).toContain(`Move ${lostAt + 1} of ${LOST.moves.length}`);
    expect(comment).toContain(
      `${nameMoveAsSubject(move)} lost the win. ${nameMoveAsSubject(better)} would have kept it.`,
    );
    expect(comment.includes('depended on hidden cards')).toBe(hidden);
    expect(await page.locator('.pointed').getAttribute('data-move')).toBe(better);
    expect(await page.locator('.graph').innerText()).toMatch(
      new RegExp(`par ${formatNumber(par.score)}\\s+win lost`),
    );
    expect((await page.locator('.graph polyline').getAttribute('points')).split(' ')).toHaveLength(
      LOST.moves.length + 1,
    );
  });

  test('steps by keys and by the slider, and says where hidden cards decided', async () => {
    const page = await openReview();
    await page.keyboard.press('Home');
    expect(await cardsShown(page)).toBe(28);
    for (let step = 0; step < 5; step++) await page.keyboard.press('ArrowRight');
    expect(await cardsShown(page)).toBe(cardsAfter(5));
    await page.getByRole('slider').fill('20');
    expect(await cardsShown(page)).toBe(cardsAfter(20));
    await page.getByRole('slider').press('ArrowLeft');
    expect(await words(page)).toContain('Move 20 of');
    await page.getByRole('slider').fill(String(steps.findIndex(({ hidden }) => hidden)));
    expect(await words(page)).toContain('depended on hidden cards');
  });

  test('plays the best line through to the win', async () => {
    const page = await openReview();
    await button(page, 'Best line').click();
    await expect.poll(() => words(page)).toContain(`Best line, 1 of ${betterLine.length}`);
    await page.keyboard.press('End');
    expect([await cardsShown(page), await words(page)]).toEqual([
      0,
      expect.stringContaining('The table is clear.'),
    ]);
  });

  test('ends the best line at the reachable score, and shows the win without jokers apart', async () => {
    const page = await openReview(
      playAll(newGame({ variant: 'golf', deal: 51 }), ['4S', 'resign']),
    );
    const caption = () => page.locator('.graph p').innerText();
    expect(await caption()).toContain('Still reachable: 8,200');
    await button(page, 'Best line').click();
    await button(page, 'As played').waitFor();
    await page.keyboard.press('End');
    expect(await words(page)).toMatch(/Best line, .* 8,200 points/);

    await button(page, 'As played').click();
    await button(page, 'Show how').click();
    await page.keyboard.press('End');
    expect(await words(page)).toMatch(/Winning line, .* 7,880 points/);
    expect(await caption()).toContain('No-joker win: 7,880');
    expect(await focusedName(page)).not.toBe('body');
  });

  test('says why there is nothing to take over at the end', async () => {
    const page = await openReview();
    await page.keyboard.press('End');
    await button(page, 'Take over').press('Enter');
    expect(await words(page)).toContain('The game is over here.');
    await page.keyboard.press('ArrowLeft');
    expect(await words(page)).not.toContain('The game is over here.');
  });

  test('lets the player take over, as practice that is not counted, and keeps the focus', async () => {
    const page = await openReview();
    expect(await focusedName(page)).not.toBe('body');
    await button(page, 'Take over').click();
    await page.getByText('Deal 4 · practice').waitFor();
    expect(await focusedName(page)).not.toBe('body');
    await press(page, ...betterLine);
    await sheet(page).getByText('You won').waitFor();
    expect(await statisticsOf(page)).toMatchObject({ Played: '1', Won: '0' });
  });

  test('a shared link replays the whole game with no API', async () => {
    const page = await site.visit('/');
    await resume(page, LOST);
    await button(sheet(page), 'Share').click();
    await button(sheet(page), 'Copied').waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toBe(site.server.url + replayLink(LOST));
    const friend = await site.visit('/?variant=golf&deal=9');
    await click(friend, 'joker');
    await friend.route('**/v1/**', (route) => route.abort());
    await friend.goto(link);
    await button(friend, 'Step through').click();
    await friend.keyboard.press('End');
    expect(await words(friend)).toContain(`The end · ${formatNumber(score(LOST).total)} points`);
    await button(friend, 'Summary').click();
    await button(friend, 'Done').click();
    expect(await figures(friend)).toMatchObject({ Score: '−1,000' });
  });
});
