// What must work in every engine, played on the built app and the real local server.
import { startTestServer, type TestServer } from '@longrun/api/testing';
import { cardName, newGame, play, view, type Game, type Move } from '@longrun/engine';
import { score } from '@longrun/scoring';
import { hint, solve } from '@longrun/solver';
import { askApi, setDay } from '@longrun/web/testing/dailies';
import { endCountdown, peekAtDeal } from '@longrun/web/testing/friends';
import { DIST } from '@longrun/web/testing/site';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import {
  click,
  fromMenu,
  INSTALLED,
  makeMove,
  open,
  press,
  read,
  readAttribute,
  readFaults,
  readTable,
  reload,
} from './player.ts';
import type { Tab } from './tab.ts';

const FIRST_DEAL = '/?variant=tripeaks&deal=1';
const opening = newGame({ variant: 'tripeaks', deal: 1 });

/** A copy of the build that the service worker takes for a new release. */
function makeNextRelease(): string {
  const folder = mkdtempSync(join(tmpdir(), 'longrun-site-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(DIST, folder, { recursive: true });
  const rewrite = (file: string, from: string | RegExp, to: string) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
  rewrite('index.html', '<body>', '<body data-release="next">');
  rewrite('sw.js', /(?<="?url"?:"index.html","?revision"?:")\w+/, 'next');
  return folder;
}

export function testScenarios(startBrowser: () => Promise<Tab>): void {
  let tab: Tab;
  let server: TestServer;
  let serving = false;
  let visitors = 0;
  let host: string;

  async function serve(site: string): Promise<void> {
    server = await startTestServer({ site, port: server && Number(new URL(server.url).port) });
    serving = true;
  }

  async function stopServer(): Promise<void> {
    if (serving) await server.close();
    serving = false;
  }

  beforeAll(async () => {
    [tab] = await Promise.all([startBrowser(), serve(DIST)]);
  });
  beforeEach(async () => {
    if (!serving) await serve(DIST);
    host = `visitor-${++visitors}`;
  });
  afterEach(async () => expect(await readFaults(tab)).toBe(''));
  afterAll(() => Promise.all([tab?.quit(), stopServer()]));

  /** Each name for the server has storage and a service worker of its own. */
  const locate = (path: string) => `http://${host}.localhost:${new URL(server.url).port}${path}`;
  const visit = (path: string) => open(tab, locate(path));

  /** With no graphics card, moving cards take most of a test's time. One test keeps them. */
  async function arrive(path: string, { reducedMotion = true } = {}): Promise<void> {
    await tab.open(locate('/icon.svg'));
    const settings = JSON.stringify({ version: 1, reducedMotion });
    await tab.evaluate((text) => localStorage.setItem('longrun.settings', text), settings);
    await visit(path);
  }

  const see = (selector: string, text: string | RegExp) =>
    expect.poll(() => read(tab, selector)).toMatch(text);

  async function seeTable(game: Game): Promise<void> {
    const { waste, stock, tableau } = view(game);
    const faceUp = tableau.flatMap(({ card }) => card ?? []);
    await expect
      .poll(() => readTable(tab))
      .toEqual({ waste: `Waste: ${cardName(waste)}`, stock, faceUp });
  }

  async function playOn(game: Game, moves: readonly Move[]): Promise<Game> {
    for (const move of moves) {
      await makeMove(tab, move);
      game = play(game, move);
      if (view(game).status !== 'won') await seeTable(game);
    }
    return game;
  }

  async function takeHint(game: Game): Promise<Game> {
    const { move } = hint(view(game))!;
    await press(tab, 'Hint');
    await expect.poll(() => readAttribute(tab, '.pointed', 'data-move')).toBe(move);
    return playOn(game, [move]);
  }

  async function finish(): Promise<void> {
    await fromMenu(tab, 'Finish and keep this score');
    await click(tab, '[role=alertdialog] button', 'Finish');
  }

  async function install(): Promise<void> {
    // A driven WebKit keeps its caches in memory, and drops them once the tab has left the site.
    host = `${INSTALLED}-${host}`;
    await arrive(FIRST_DEAL);
    await expect.poll(() => tab.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  }

  test('a whole game is won, measured against par and counted in the statistics', async () => {
    await arrive(FIRST_DEAL);
    const game = await playOn(opening, solve(opening).moves);
    await see('dialog[open]', /You won.*\d+% of par/);
    await see('dialog[open] tfoot', score(game).total.toLocaleString('en'));
    await press(tab, 'Close');
    await fromMenu(tab, 'Statistics');
    await see('dialog[open] .tiles', /Played 1 Won 1 .*Share of par \d+%/);
  });

  test('a reload keeps the game, and its moves can still be undone', async () => {
    await arrive(FIRST_DEAL, { reducedMotion: false });
    const before = await playOn(opening, ['3C', '4C']);
    const game = await playOn(before, ['draw']);
    await reload(tab);
    await seeTable(game);
    await press(tab, 'Undo');
    await seeTable(before);
  });

  test('a hint points at the move that the solver chooses in Node', async () => {
    await arrive('/?variant=golf&deal=2');
    await takeHint(await takeHint(newGame({ variant: 'golf', deal: 2 })));
  });

  test('each game’s picture in the picker stays beside its name', async () => {
    await arrive(FIRST_DEAL);
    await press(tab, 'New');
    await see('.variant', 'Tri Peaks');
    const overlaps = await tab.evaluate(() =>
      [...document.querySelectorAll('.variant > svg')].map(
        (picture) =>
          picture.getBoundingClientRect().right >
          picture.nextElementSibling.getBoundingClientRect().left,
      ),
    );
    expect(new Set(overlaps)).toEqual(new Set([false]));
  });

  test('an update waits until it is asked for, and keeps the game', async () => {
    await install();
    const before = await playOn(opening, ['3C']);
    await stopServer();
    await serve(makeNextRelease());
    const isWaiting = async () => {
      const registration = await navigator.serviceWorker.ready;
      if (!registration.installing) await registration.update().catch(() => null);
      return registration.waiting !== null;
    };
    await expect.poll(() => tab.evaluate(isWaiting), { interval: 300 }).toBe(true);
    const game = await playOn(before, ['4C']);
    expect(await readAttribute(tab, 'body', 'data-release')).toBeNull();
    await fromMenu(tab, 'Update Longrun; your game is kept');
    await expect.poll(() => readAttribute(tab, 'body', 'data-release')).toBe('next');
    await seeTable(game);
  });

  test('a daily is played through a reload, and takes its place on the leaderboard', async () => {
    const dealt = await setDay({ server }, '2031-01-02T12:00Z', 'tripeaks');
    const line = solve(dealt).moves;
    await arrive('/?daily=tripeaks');
    await press(tab, 'Play today’s daily');
    const before = await playOn(dealt, line.slice(0, 3));
    await reload(tab);
    await seeTable(before);
    const game = await playOn(before, line.slice(3, 6));
    await finish();
    await click(tab, 'dialog button', 'Leaderboard');
    await see('dialog[open] tbody', new RegExp(`^1 .*\\(you\\) ${score(game).total}$`));
  });

  test('a race hears a rival’s moves over its socket, and is won', async () => {
    const { token } = await askApi({ server }, null, 'players', { name: 'Robot' });
    const { id } = await askApi({ server }, token, 'matches', { kind: 'race' });
    const act = (action: string, json = {}) =>
      askApi({ server }, token, `matches/${id}/${action}`, json);
    await arrive(`/?match=${id}`);
    await click(tab, 'input[autocomplete=nickname]');
    await tab.evaluate(() => document.activeElement.select());
    await tab.type('Bo');
    await press(tab, 'Take a seat');
    await see('.seats', 'Bo you');
    await act('start');
    await endCountdown({ server }, id);
    const dealt = await peekAtDeal({ server }, id);
    const line = solve(dealt).moves;
    const cardsAt = line.flatMap((move, index) => (move === 'draw' ? [] : index));
    const game = await playOn(dealt, line.slice(0, cardsAt[1] + 1));

    // A page whose socket has failed asks instead, so from here on no asking is answered.
    await tab.evaluate(() => {
      const { fetch } = window;
      window.fetch = (request, ...rest) =>
        window.deaf && request.method === 'GET'
          ? new Promise(() => undefined)
          : fetch(request, ...rest);
      window.deaf = true;
    });
    for (const [version, move] of line.slice(0, cardsAt[0] + 1).entries())
      await act('moves', { version, moves: [move] });
    await see('.strip', 'Robot 27 left');
    await tab.evaluate(() => (window.deaf = false));

    await act('moves', { version: cardsAt[0] + 1, moves: ['resign'] });
    await finish();
    await see('main', 'You won');
    await see('.seats tbody tr', new RegExp(`^1 Bo .* 26 ${score(game).total}$`));
  });

  test('with the server stopped, the page opens and a game is hinted and finished', async () => {
    await install();
    await stopServer();
    await visit('/?variant=golf&deal=2');
    await takeHint(newGame({ variant: 'golf', deal: 2 }));
    await finish();
    await see('dialog[open]', 'of par');
    await visit('/?daily=golf');
    await see('main', 'cannot be reached');
  });
}
