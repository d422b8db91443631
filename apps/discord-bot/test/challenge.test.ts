import { challenge, dailyChallengeNumbers } from '@longrun/solver';
import { formatPuzzleLine, nameGoal } from '@longrun/words';
import { expect } from 'vitest';
import { openRoom, test, WAYS } from './room.ts';

const { number, game, goal, moves } = challenge(dailyChallengeNumbers('2026-03-28')[0]!);

test.for(WAYS)('through the %s a challenge is missed, tried again and met', async (way) => {
  const { ann } = await openRoom({ way });
  const board = await ann.command('challenge');
  expect(board.ephemeral).toBe(true);
  expect(board.text).toMatch(/28 March.*Easy.*Medium.*Hard/s);
  await ann.pressId(board, `ch1:${number}:play`);
  expect(board.text).toContain(nameGoal(game.setup, goal));
  expect(board.text).toMatch(/: 0 of \d+/);

  while (!board.text.includes('out of reach')) {
    const offered = board.buttons.map(({ action }) => action);
    await ann.press(board, offered.includes('draw') ? 'draw' : offered[0]!);
  }
  const shown = await ann.press(board, 'way');
  expect(shown.text).toContain(formatPuzzleLine(moves));
  await ann.press(board, 'retry');
  await ann.pressAll(board, moves);
  expect(board.text).toContain('Challenge met');
  expect(board.buttons.map(({ action }) => action)).toEqual(['list']);
  expect((await ann.command('challenge')).text).toMatch(/Easy[^\n]*Met.*Medium(?!.*Met)/s);
});
