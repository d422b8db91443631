import { cardName, isCard, play, playAll, view } from '@longrun/engine';
import { score } from '@longrun/scoring';
import { formatNumber } from '@longrun/words';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  askApi,
  askAs,
  finishDaily,
  pressPlay,
  readToken,
  setDay,
  startDaily,
  stock,
  visitByPhone,
} from './dailies.ts';
import { perfect } from './games.ts';
import {
  button,
  click,
  figures,
  focusedName,
  fromMenu,
  press,
  question,
  rows,
  sheet,
  shownCards,
  target,
  waste,
  words,
} from './player.ts';
import { useSite } from './use-site.ts';

const site = useSite();

const shownScore = async (page) => (await figures(page)).Score;
const serverGame = async (page, variant) => (await askAs(site, page, `daily/${variant}`)).you.game;

/** Makes each move once the server has answered the one before, and gives the game after them. */
async function playAnswered(page, game, moves) {
  for (const move of moves) {
    await page.waitForFunction(hasNoUnsentMoves);
    await press(page, move);
  }
  await page.waitForFunction(hasNoUnsentMoves);
  return playAll(game, moves);
}

function hasNoUnsentMoves() {
  return Object.entries(localStorage)
    .filter(([key]) => key.startsWith('longrun.server-game.'))
    .every(([, kept]) => JSON.parse(kept).moves.length === 0);
}

/** Plays the best line up to its first run of three cards, and gives the game and those cards. */
async function reachRun(page, opening) {
  const { moves } = perfect(opening.setup);
  const from = moves.findIndex((_, at) => moves.slice(at, at + 3).every(isCard));
  return [await playAnswered(page, opening, moves.slice(0, from)), moves.slice(from, from + 3)];
}

/** Holds every move on its way to the server, until the function that it gives is called. */
async function hangMoves(page) {
  const held = Promise.withResolvers();
  await page.route('**/moves', (route) => held.promise.then(() => route.continue()));
  return held.resolve;
}

async function readShared(page) {
  await page.evaluate(() => delete Navigator.prototype.share);
  await button(sheet(page), 'Share result').click();
  await button(sheet(page), 'Copied').waitFor();
  return (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
}

describe('an attempt', () => {
  test('is won, shared without par and placed, with equal results sharing a place', async () => {
    const opening = await setDay(site, '2031-01-02T12:00Z', 'tripeaks');
    const game = perfect(opening.setup);
    const total = formatNumber(score(game).total);
    const page = await visitByPhone(site, '/');
    await button(page, 'Daily').tap();
    await pressPlay(page);
    expect(await shownCards(page)).toEqual(opening.tableau.slice(18));
    expect(await page.getByRole('button', { name: /Hint|Undo|Redo|Joker/ }).count()).toBe(0);
    await playAnswered(page, opening, game.moves);
    await expect.poll(() => sheet(page).innerText()).toContain('100%');
    expect(await readShared(page)).toEqual([
      'Longrun daily Tri Peaks, 2 January 2031',
      '🟩'.repeat(10),
      `Won with ${total} points`,
      `${site.server.url}/?daily=tripeaks&date=2031-01-02`,
    ]);

    const { token } = await askApi(site, null, 'players', {});
    const { id } = await askApi(site, token, 'daily/tripeaks/games', {});
    await askApi(site, token, `games/${id}/moves`, { version: 0, moves: ['resign'] });
    const rival = await startDaily(site, 'tripeaks');
    await finishDaily(rival);
    await rival.getByLabel('Your name').fill('<i>Zoë</i> 李');
    await button(sheet(rival), 'Rename').press('Enter');
    await expect
      .poll(() => rows(sheet(rival)))
      .toEqual([
        expect.stringMatching(new RegExp(`^1 .+ won ${total}$`)),
        expect.stringMatching(/^2 \w+ \w+ 0$/),
        '2 <i>Zoë</i> 李 (you) 0',
      ]);
    expect(await focusedName(rival)).toBe('Rename');
    expect(await figures(sheet(rival), '.tiles')).toMatchObject({
      'Day streak': '1',
      'Next deal': expect.stringMatching(/^11:5\d:\d\d$/),
    });
  });

  test('shares two green squares for 7 of Golf’s 35 cards', async () => {
    const opening = await setDay(site, '2031-01-04T12:00Z', 'golf');
    const { moves } = perfect(opening.setup);
    const seventh = moves.indexOf(moves.filter(isCard)[6]);
    const page = await startDaily(site, 'golf');
    await playAnswered(page, opening, [...moves.slice(0, seventh + 1), 'resign']);
    expect((await readShared(page))[1]).toBe('🟩🟩' + '⬜'.repeat(8));
  });

  test('is not begun by a link or a reload, and not ended without a question', async () => {
    await setDay(site, '2031-01-06T12:00Z', 'golf');
    const page = await visitByPhone(site, '/?daily=golf&date=2031-01-06');
    await page.getByText('You have one attempt').waitFor();
    expect(await readToken(page)).toBeNull();
    await pressPlay(page);
    await fromMenu(page, 'Finish and keep this score');
    expect(await question(page).innerText()).toContain('your one attempt');
    await button(question(page), 'Keep playing').tap();
    expect(await serverGame(page, 'golf')).toMatchObject({ version: 0 });
    await click(page, 'resign');
    await sheet(page).getByText('Game over').waitFor();

    await site.server.setClock('2031-01-07T12:00Z');
    await page.reload();
    await sheet(page).getByText('Game over').waitFor();
    await page.getByText('Daily, 6 January 2031').waitFor();
    await page.goto('/?daily=golf');
    await button(page, 'Play today’s daily').waitFor();
    expect(await serverGame(page, 'golf')).toBeNull();
  });

  test('has Redo where it has Undo, even after a reload, and no penalty comes back', async () => {
    const opening = await setDay(site, '2031-01-09T12:00Z', 'golf');
    const page = await startDaily(site, 'golf');
    const undone = await playAnswered(page, opening, ['draw', 'undo']);
    await page.reload();
    await page.getByRole('button', { name: /^Redo/ }).tap();
    await expect.poll(() => stock(page)).toBe('15');
    expect(await shownScore(page)).toBe(formatNumber(score(play(undone, 'draw')).total));
  });

  test('leaves no dead table behind when its player is erased half way', async () => {
    await setDay(site, '2031-01-11T12:00Z', 'golf');
    const page = await startDaily(site, 'golf');
    await page.getByRole('button', { name: 'Ranks' }).tap();
    await button(sheet(page), 'Erase me everywhere').tap();
    await button(question(page), 'Erase for good').tap();
    await expect.poll(() => words(page)).toContain('have been erased');
    expect([await readToken(page), await page.getByText(/^Daily, /).count()]).toEqual([null, 0]);
    await page.goto('/?daily=golf&date=2031-01-11');
    await button(page, 'Play today’s daily').waitFor();
  });
});

describe('on a poor connection', () => {
  test('a hung draw shows that it waits, and further taps are answered but not queued', async () => {
    await setDay(site, '2031-02-01T12:00Z', 'tripeaks');
    const page = await startDaily(site, 'tripeaks');
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const release = await hangMoves(page);
    await press(page, 'draw');
    await page.clock.runFor(300);
    expect(await words(page)).toContain('Waiting for the server');
    expect(await page.locator('.piles').getByText('Sending…').isVisible()).toBe(true);
    await page.clock.resume();
    for (let taps = 0; taps < 3; taps++) await target(page, 'draw').tap();
    expect(await words(page)).toContain('That tap was not counted');
    release();
    await page.waitForFunction(hasNoUnsentMoves);
    expect([await stock(page), (await serverGame(page, 'tripeaks')).version]).toEqual(['22', 1]);
    expect(await words(page)).not.toMatch(/waiting/i);
  });

  test('behind a card that turns up another, only a card in sight follows, and only at once', async () => {
    const opening = await setDay(site, '2031-02-03T12:00Z', 'tripeaks');
    const { moves } = perfect(opening.setup);
    const turning = moves.findIndex((_, at) => {
      const shown = view(playAll(opening, moves.slice(0, at))).tableau.map(({ card }) => card);
      const turns = playAll(opening, moves.slice(0, at + 1)).events.at(-1).type === 'turned';
      return turns && moves.slice(at, at + 3).every((move) => shown.includes(move));
    });
    const [first, second, third] = moves.slice(turning);
    const page = await startDaily(site, 'tripeaks');
    await playAnswered(page, opening, moves.slice(0, turning));
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const release = await hangMoves(page);
    await press(page, first, 'draw');
    expect(await words(page)).toContain('That tap was not counted');
    await page.clock.runFor(150);
    await press(page, second);
    await page.clock.runFor(50);
    await press(page, third);
    expect(await words(page)).toContain('That tap was not counted');
    expect(await waste(page)).toBe(cardName(second));
    await page.clock.resume();
    release();
    await page.waitForFunction(hasNoUnsentMoves);
    expect((await serverGame(page, 'tripeaks')).version).toBe(turning + 2);
  });

  test('cards in sight score at once offline, and three taps on Undo undo once', async () => {
    const opening = await setDay(site, '2031-02-05T12:00Z', 'golf');
    const page = await startDaily(site, 'golf');
    const [before, run] = await reachRun(page, opening);
    await page.context().setOffline(true);
    for (const card of run) await target(page, card).tap();
    const played = playAll(before, run);
    expect(await shownScore(page)).toBe(formatNumber(score(played).total));
    await expect.poll(() => words(page)).toContain('Your moves are kept');
    for (let taps = 0; taps < 3; taps++) await target(page, 'undo').tap();
    await page.context().setOffline(false);
    await page.waitForFunction(hasNoUnsentMoves);
    const undone = play(played, 'undo');
    expect(await shownScore(page)).toBe(formatNumber(score(undone).total));
    expect(await shownCards(page)).toEqual(undone.tableau.filter(Boolean));
  });

  test('unsent moves outlive a second tab, a reload and Leave, and go by themselves', async () => {
    const opening = await setDay(site, '2031-02-07T12:00Z', 'golf');
    const page = await startDaily(site, 'golf');
    const [before, run] = await reachRun(page, opening);
    await page.context().route('**/v1/**', (route) => route.abort());
    await press(page, run[0]);
    const other = await page.context().newPage();
    await other.goto('/?daily=golf');
    await expect.poll(() => waste(other)).toBe(cardName(run[0]));
    await press(other, run[1]);
    await expect.poll(() => waste(page)).toBe(cardName(run[1]));
    await other.close();
    await page.reload();
    await expect.poll(() => words(page)).toContain('Your moves are kept');
    await press(page, run[2]);
    await page.getByRole('button', { name: /^Leave/ }).tap();
    await button(page, 'Hint').waitFor();
    await page.reload();
    await page.context().unrouteAll();
    await expect
      .poll(async () => (await serverGame(page, 'golf')).score)
      .toEqual(score(playAll(before, run)));
  });

  test('a move is made once if its answer is lost, and waits as long as it is told', async () => {
    await setDay(site, '2031-02-09T12:00Z', 'golf');
    const page = await startDaily(site, 'golf');
    await page.route('**/moves', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await press(page, 'draw');
    await expect.poll(() => stock(page)).toBe('15');

    await page.clock.install();
    for (const [status, code, left] of [
      [429, 'rate-limited', '14'],
      [503, 'unavailable', '13'],
    ]) {
      const before = await stock(page);
      const busy = { status, headers: { 'Retry-After': '600' }, json: { status, code } };
      await page.route('**/moves', (route) => route.fulfill(busy), { times: 1 });
      await press(page, 'draw');
      await expect.poll(() => words(page)).toContain('asked us to wait');
      await page.clock.fastForward(500_000);
      expect((await serverGame(page, 'golf')).view.stock).toBe(Number(before));
      await page.clock.fastForward(100_000);
      await expect.poll(() => stock(page)).toBe(left);
    }
  });

  test('of two moves at once from two places, the slower is told so and shown the game', async () => {
    await setDay(site, '2031-02-11T12:00Z', 'golf');
    const page = await startDaily(site, 'golf');
    const release = await hangMoves(page);
    await press(page, 'joker');
    const { id } = await serverGame(page, 'golf');
    const answer = await askAs(site, page, `games/${id}/moves`, { version: 0, moves: ['draw'] });
    release();
    await expect.poll(() => words(page)).toContain('This game moved on in another window');
    expect([await stock(page), await waste(page)]).toEqual(['15', cardName(answer.view.waste)]);
  });

  test('moves that 0.1.0 left unsent are made once, without opening the daily', async () => {
    await setDay(site, '2031-02-13T12:00Z', 'golf');
    const page = await startDaily(site, 'golf');
    const { id } = await serverGame(page, 'golf');
    await askAs(site, page, `games/${id}/moves`, { version: 0, moves: ['draw'] });
    await page.getByRole('button', { name: /^Leave/ }).tap();
    await page.evaluate((gameId) => {
      localStorage.removeItem(`longrun.server-game.${gameId}`);
      const unsent = { version: 1, gameId, after: 0, moves: ['draw', 'draw', 'joker'] };
      localStorage.setItem('longrun.unsent.golf', JSON.stringify(unsent));
    }, id);
    await page.goto('/');
    await expect
      .poll(async () => (await serverGame(page, 'golf')).view)
      .toMatchObject({ stock: 14, waste: 'joker' });
    expect(await page.evaluate(() => localStorage.getItem('longrun.unsent.golf'))).toBeNull();
  });

  test('a game kept in the first stored form opens without the server', async () => {
    const stored = JSON.parse(
      readFileSync(new URL('fixtures/server-game-v1.json', import.meta.url), 'utf8'),
    );
    const page = await visitByPhone(site, '/');
    await page.route('**/v1/**', (route) => route.abort());
    await page.evaluate((entries) => {
      for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
    }, Object.entries(stored));
    await page.goto('/?daily=golf&date=2031-02-15');
    await expect.poll(() => words(page)).toContain('Your moves are kept');
    expect([await shownScore(page), await stock(page)]).toEqual(['20', '16']);
  });

  test.each([
    ['is down', (route) => route.abort()],
    ['is a static host', (route) => route.fulfill({ contentType: 'text/html', body: '<p>Hello' })],
  ])('when the server %s, the daily says so and comes back by itself', async (_how, answer) => {
    const page = await visitByPhone(site, '/?variant=tripeaks&deal=1');
    await page.route('**/v1/**', answer);
    await click(page, '3C');
    await button(page, 'Daily').tap();
    expect(await sheet(page).getByRole('alert').innerText()).toContain('cannot be reached');
    await page.context().setOffline(true);
    await page.unrouteAll();
    await page.context().setOffline(false);
    await button(page, 'Play today’s daily').waitFor();
    expect(await shownScore(page)).toBe('10');
  });
});

describe('the calendar', () => {
  test('a daily begun at 23:59 and finished at 00:02 counts for the day it began', async () => {
    await setDay(site, '2031-03-01T23:59Z', 'golf');
    const page = await startDaily(site, 'golf');
    await site.server.setClock('2031-03-02T00:02Z');
    await page.goto('/?daily=golf');
    await page.getByText('Daily, 1 March 2031').waitFor();
    await finishDaily(page);
    expect(await page.getByLabel('Date').inputValue()).toBe('2031-03-01');
    await button(sheet(page), 'Day after').tap();
    await sheet(page).getByText('Nobody has finished this daily yet.').waitFor();
    await button(sheet(page), 'Play today’s daily').waitFor();
  });

  test('a daily that nobody opened says why it must wait, and then can be played', async () => {
    const opening = await setDay(site, '2031-03-04T12:00Z', 'golf');
    await site.server.setClock('2031-03-05T00:30Z');
    const page = await visitByPhone(site, '/');
    await page.clock.install();
    await page.goto('/?daily=golf&date=2031-03-04');
    await page.getByText(/too late to start.+unranked from 01:00, your time/).waitFor();
    await button(page, 'Go to today’s daily').waitFor();
    await site.server.setClock('2031-03-05T01:00Z');
    await page.clock.fastForward('30:01');
    await button(page, 'Play this deal, unranked').tap();
    await page.getByText(`Deal ${opening.setup.deal}`).waitFor();
    expect([await shownCards(page), await readToken(page)]).toEqual([opening.tableau, null]);
  });

  test('a daily left at closing is in Statistics, and the archive has its par and review', async () => {
    const opening = await setDay(site, '2031-03-10T12:00Z', 'golf-tripeaks');
    const page = await startDaily(site, 'golf-tripeaks');
    await playAnswered(page, opening, ['draw']);
    await site.server.setClock('2031-03-11T01:01Z');
    await expect.poll(async () => (await askAs(site, page, 'players/me')).streak.best).toBe(1);
    await fromMenu(page, 'Statistics');
    await sheet(page).getByRole('button', { name: /daily/ }).tap();
    await page.getByText(`Review · Deal ${opening.setup.deal}`).waitFor();
    await button(page, 'Daily').tap();
    await page.getByLabel('Golf Tri Peaks').check();
    await button(sheet(page), 'Day before').tap();
    await expect
      .poll(() => figures(sheet(page), '.tiles'))
      .toMatchObject({ Par: formatNumber(score(perfect(opening.setup)).total) });
    await button(sheet(page), 'Play this deal, unranked').tap();
    await page
      .getByText(/practice/)
      .first()
      .waitFor();
    expect(await shownCards(page)).toEqual(opening.tableau);
  });

  test('the page tells the day and the next start by the local clock, and follows it', async () => {
    await setDay(site, '2031-01-21T03:00Z', 'tripeaks');
    const page = await visitByPhone(site, '/', {
      timezoneId: 'America/Los_Angeles',
      locale: 'en-US',
    });
    await page.clock.install();
    await button(page, 'Daily').tap();
    await expect
      .poll(() => sheet(page).innerText())
      .toMatch(/counts for Tuesday,? 21 January\. The next one comes on Tuesday at 4:00\sPM/);
    await site.server.setClock('2031-01-22T00:00Z');
    await page.clock.fastForward('21:00:01');
    await expect.poll(() => page.getByLabel('Date').inputValue()).toBe('2031-01-22');
  });

  test('every time zone has the same daily, and a change of clocks breaks no streak', async () => {
    const opening = await setDay(site, '2031-03-29T10:30Z', 'golf');
    for (const timezoneId of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
      const far = await startDaily(site, 'golf', { timezoneId });
      await far.getByText('Daily, 29 March 2031').waitFor();
      expect(await shownCards(far)).toEqual(opening.tableau);
    }
    const page = await startDaily(site, 'golf', { timezoneId: 'Europe/London' });
    await playAnswered(page, opening, ['resign']);
    // London's clocks go forward that night, so there it is already the 31st.
    await site.server.setClock('2031-03-30T23:30Z');
    await page.goto('/?daily=golf');
    await pressPlay(page);
    await page.getByText('Daily, 30 March 2031').waitFor();
    await finishDaily(page);
    expect(await figures(sheet(page), '.tiles')).toMatchObject({ 'Day streak': '2' });
  });
});
