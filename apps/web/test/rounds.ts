// What a player does in a round.
import { playAll, view, type Game, type Move } from '@longrun/engine';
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

/** Plays a line and ends the hole there. Where nothing fits, that takes one tap. */
export async function playOut(page: Page, from: Game, moves: readonly Move[]): Promise<void> {
  const line = moves.filter((move) => move !== 'resign');
  await tapAll(page, line);
  const { status } = view(playAll(from, line));
  if (status === 'playing') await finishEarly(page);
  if (status === 'stuck') await button(page, 'Finish this hole').tap();
}

export const nextHole = (page: Page): Promise<void> => button(sheet(page), 'Next hole').tap();
