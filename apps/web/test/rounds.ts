// What a player does in a round.
import { isOver, playAll, view, type Game, type Move } from '@longrun/engine';
import type { Page } from 'playwright-core';
import { dealt } from './friends.ts';
import { button, fromMenu, question, sheet, target } from './player.ts';

export const atHole = (page: Page, hole: number): Promise<void> =>
  page.getByText(`Hole ${hole} of 9`).waitFor();

export async function tapAll(page: Page, moves: readonly Move[]): Promise<void> {
  await dealt(page);
  for (const move of moves) await target(page, move).dispatchEvent('click');
}

/** Ends the hole while cards could still be drawn, and waits for the scorecard. */
export async function finishEarly(page: Page): Promise<void> {
  await fromMenu(page, 'Finish this hole');
  await button(question(page), 'Finish').tap();
  await sheet(page).locator('.scorecard').first().waitFor();
}

/** Plays a line that ends with the tableau cleared or with nothing that fits. */
export async function playOut(page: Page, opening: Game, moves: readonly Move[]): Promise<void> {
  await tapAll(page, moves);
  if (isOver(view(playAll(opening, moves)).status)) return;
  await button(page, 'Finish this hole').tap();
}

export const nextHole = (page: Page): Promise<void> => button(sheet(page), 'Next hole').tap();
