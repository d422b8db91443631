// Every screen of the app, for the accessibility and layout tests and for screenshots.
import { newGame, play, playAll } from '@longrun/engine';
import type { Page } from 'playwright-core';
import { replayLink } from '../src/links/link.ts';
import { pressPlay } from './dailies.ts';
import { careless, historyFile, perfect, resume } from './games.ts';
import { button, click, fromMenu, question, sheet } from './player.ts';

const opened = (page: Page, text: string | RegExp) => sheet(page).getByText(text).first().waitFor();

async function setTutorialDone(page: Page, done: boolean): Promise<void> {
  await page.evaluate((value) => {
    const settings = JSON.parse(localStorage.getItem('longrun.settings')!);
    localStorage.setItem('longrun.settings', JSON.stringify({ ...settings, tutorialDone: value }));
  }, done);
}

/** In order: each begins where the one before left the page. */
export const SCREENS: Record<string, (page: Page) => Promise<unknown>> = {
  async tutorial(page) {
    await setTutorialDone(page, false);
    await page.goto('/?variant=tripeaks&deal=1');
    await page.getByText('Tutorial 1 of 3').waitFor();
  },
  async table(page) {
    await setTutorialDone(page, true);
    const opening = newGame({ variant: 'tripeaks', deal: 1 });
    await resume(page, playAll(opening, ['3C', '4C', '5C', 'draw', 'KH', 'AH']));
  },
  async hint(page) {
    await page.goto('/?variant=golf&deal=2');
    await button(page, 'Hint').click();
    await page.locator('.pointed').waitFor();
  },
  async picker(page) {
    await button(page, 'New').click();
    await opened(page, 'Choose a game');
  },
  async houseRules(page) {
    await page.getByText('More options').click();
    await page.getByLabel(/^Dead No card/).check();
  },
  async paste(page) {
    await button(page, 'Reset the house rules').click();
    await page.getByLabel('Kind of deal').selectOption('board');
    await page.getByLabel('Board text').fill('Talon: 9H KD 1X');
    await button(page, 'Deal Golf').click();
    await opened(page, 'is not a card');
  },
  async rules(page) {
    await page.keyboard.press('Escape');
    await button(page, 'Rules').click();
    await opened(page, 'How to play');
  },
  async menu(page) {
    await page.keyboard.press('Escape');
    await button(page, 'Menu').click();
    await opened(page, 'This game');
  },
  settings: (page) => fromMenu(page, 'Settings').then(() => opened(page, 'Calm mode')),
  keys: (page) => fromMenu(page, 'Keyboard').then(() => opened(page, 'Draw from')),
  stuck: (page) => resume(page, careless({ variant: 'golf', deal: 2 })),
  async question(page) {
    await button(page, 'Finish and keep this score').click();
    await question(page).waitFor();
  },
  async lost(page) {
    await button(question(page), 'Finish').click();
    await opened(page, 'of par');
  },
  async won(page) {
    await resume(page, perfect({ variant: 'golf-tripeaks', deal: 1 }));
    await opened(page, 'of par');
  },
  async statistics(page) {
    await fromMenu(page, 'Statistics');
    await sheet(page).locator('input[type=file]').setInputFiles(historyFile(24));
    await opened(page, 'Added');
    await page.getByLabel('Game and options').selectOption('Tri Peaks: No joker, undo');
  },
  async badges(page) {
    await button(sheet(page), /^Badges/).click();
    await opened(page, 'To earn');
  },
  async review(page) {
    await page.goto(replayLink(play(careless({ variant: 'tripeaks', deal: 4 }), 'resign')));
    await page.getByText('Worth another look').waitFor();
  },
  async 'review-table'(page) {
    await button(page, 'All cards known').click();
    await page.getByText('lost the win').waitFor();
  },
  async maker(page) {
    await page.goto('/?make=layout');
    await button(page, 'Start from…').click();
    await button(page, 'Tulip').click();
    await page.getByText('22 cards').waitFor();
  },
  async challenge(page) {
    await page.goto('/?challenge=1');
    await page.locator('.goal').waitFor();
  },
  async calendar(page) {
    await fromMenu(page, 'Challenges');
    await button(sheet(page), 'Calendar').click();
    await opened(page, 'Bronze is at');
  },
  async puzzle(page) {
    await page.goto('/?puzzle=6');
    await page.getByText('Only one first move wins').waitFor();
  },
  puzzles: (page) => fromMenu(page, 'Puzzles').then(() => opened(page, 'Your rating')),
  async 'solve-entry'(page) {
    await page.evaluate(() => localStorage.removeItem('longrun.solve'));
    await page.goto('/?solve');
    await button(page, /only the face-up cards/).click();
    await page.keyboard.type('779t2k45aq8');
    await page.getByText('Does the stock').waitFor();
  },
  async 'solve-advice'(page) {
    await button(page, 'Advise me').click();
    await page.getByText('Chance of a win').waitFor();
  },
  async 'bad-link'(page) {
    await page.goto('/?variant=golf&deal=12x');
    await opened(page, 'does not work');
  },
  async 'daily-offer'(page) {
    await page.goto('/?daily=tripeaks');
    await page.getByText('You have one attempt').waitFor();
  },
  async daily(page) {
    await pressPlay(page);
    await click(page, 'draw');
    await page.getByText('22', { exact: true }).waitFor();
  },
  async 'daily-end'(page) {
    await click(page, 'resign');
    await opened(page, 'Game over');
  },
  async dailies(page) {
    await button(sheet(page), 'Leaderboard').click();
    await opened(page, 'Day streak');
    await opened(page, '(you)');
  },
  devices: (page) =>
    fromMenu(page, 'Play on another device').then(() => opened(page, 'Your devices')),
  async 'link-code'(page) {
    await button(sheet(page), 'Show a code').click();
    await sheet(page).locator('.code').waitFor();
  },
  async 'enter-code'(page) {
    await button(sheet(page), 'Back').click();
    await button(sheet(page), 'I have a code').click();
    await sheet(page).getByRole('textbox').waitFor();
  },
  friends: (page) => fromMenu(page, 'Play with friends').then(() => opened(page, 'Race the coach')),
  async lobby(page) {
    await button(sheet(page), 'Race').click();
    await button(page, 'Start').waitFor();
    await button(page, 'Gentle').click();
    await button(page, 'Remove Gentle coach').waitFor();
  },
  async race(page) {
    await button(page, 'Start').click();
    await page.locator('.strip').waitFor();
  },
  async 'race-result'(page) {
    await click(page, 'resign');
    await page.getByRole('rowheader', { name: 'Par' }).waitFor();
  },
  async courses(page) {
    await page.goto('/');
    await fromMenu(page, 'Courses');
    await opened(page, 'The Garden');
  },
  async scorecard(page) {
    await page.goto('/?course=garden&round=1');
    await fromMenu(page, 'Finish this hole');
    await button(question(page), 'Finish').click();
    await opened(page, 'Hole 1 finished');
  },
  async 'daily-away'(page) {
    await page.route('**/v1/**', (route) => route.abort());
    await page.goto('/?daily=golf');
    await page.getByText('cannot be reached').waitFor();
    await page.unrouteAll();
  },
};
