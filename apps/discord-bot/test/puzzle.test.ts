import { cardLabel, legalMoves } from '@longrun/engine';
import { dailyPuzzleNumber, puzzle } from '@longrun/solver';
import { nameCard } from '@longrun/words';
import { expect } from 'vitest';
import { openRoom, readCode, test, WAYS } from './room.ts';

const { game, solution } = puzzle(dailyPuzzleNumber('2026-03-28'));
const wrong = legalMoves(game).find((move) => move !== solution[0])!;

test.for(WAYS)(
  'through the %s a wrong move in the daily puzzle is shown to fail, and counts once',
  async (way) => {
    const { ann, callApi } = await openRoom({ way });
    const board = await ann.command('puzzle');
    const opening = board.alt;
    expect(board.ephemeral).toBe(true);
    expect(board.text).toMatch(/Only one first move wins.*an estimate.*rating \*\*900\*\*/s);
    expect(opening).toContain(`Stock, next card first: ${game.stock.map(nameCard).join(', ')}.`);
    expect(board.buttons.map(({ action }) => action).sort()).toEqual(legalMoves(game).sort());

    await ann.press(board, wrong);
    expect(board.text).toMatch(/there is no way to win.*best way on.*−\d+ from this puzzle/s);
    expect(board.alt).toContain('No card is left in the stock.');
    const rating = Number(/rating \*\*(\d+)/.exec(board.text)![1]);
    const solve = board.buttonId('solve');
    await ann.press(board, 'back');
    expect(board.alt).toBe(opening);
    await ann.pressId(board, solve);
    expect(board.text).toContain(`The way to win: ${cardLabel(solution[0])}, `);
    await ann.pressAll(board, solution);
    expect(board.text).toContain('Solved. Only the first try is rated.');

    const { token } = await callApi('POST', `links/${readCode(await ann.command('link'))}`);
    const standing = await callApi('GET', 'players/me/rating', token);
    expect(standing).toMatchObject({ rating, tried: 1, solved: 0 });
    expect(rating).toBeLessThan(900);
  },
);

test('a puzzle begun before midnight is finished after it, and shows its stock without a picture', async () => {
  const { ann, discord, setClock } = await openRoom();
  discord.channel.permissions = 0n;
  const board = await ann.command('puzzle');
  expect(board.text).toContain(game.stock.map(cardLabel).join(', '));
  await setClock('2026-03-29T00:30:00Z');
  await ann.pressAll(board, solution);
  expect(board.text).toMatch(/28 March.*Solved at the first try.*\+\d+ from this puzzle/s);
  expect((await ann.command('puzzle')).text).toMatch(/29 March.*Only one first move wins/s);
});
