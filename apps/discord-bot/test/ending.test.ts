import { expect } from 'vitest';
import { drawnOutDeal, WHOLE_STOCK } from './lines.ts';
import { openRoom, test, WAYS } from './room.ts';

test.for(WAYS)(
  'through the %s Resign asks in private, and only a yes ends the game',
  async (way) => {
    const { ann, discord, readGame, reviewed } = await openRoom({ way });
    const board = await ann.command('play', { deal: '1' });
    const question = await ann.ask(board);
    expect([question.ephemeral, question.labels]).toEqual([true, ['Keep playing', 'Finish']]);
    await ann.press(question, 'no');
    expect([question.labels, (await readGame(board)).moves]).toEqual([[], []]);

    const again = await ann.ask(board);
    await Promise.all([ann.press(again, 'yes'), ann.press(again, 'yes')]);
    await discord.until(() => board.text.includes('Game over'));
    await reviewed(board);
    expect([again.text, (await readGame(board)).moves]).toEqual(['The game is over.', ['resign']]);
    expect(discord.messages.filter(({ ephemeral }) => !ephemeral)).toEqual([board]);
  },
);

test('tapping Resign twice ends nothing, in the daily either', async () => {
  const { ann, readGame } = await openRoom();
  const board = await ann.beginDaily();
  const [question] = await Promise.all([ann.ask(board), ann.ask(board)]);
  expect(question.text).toContain('your one attempt');
  expect((await readGame(board)).moves).toEqual([]);
});

test('Retry, New deal and Finish all ask while the game could go on, and not once it is over', async () => {
  const { ann, discord, readGame, playAhead } = await openRoom();
  const board = await ann.command('play', {
    deal: String(drawnOutDeal(({ status }) => status === 'stuck')),
  });
  await playAhead(ann, board, WHOLE_STOCK);
  for (const action of ['resign', 'new'])
    expect((await ann.ask(board, action)).labels).toHaveLength(2);
  const question = await ann.ask(board, 'retry');
  expect((await readGame(board)).moves).toEqual(WHOLE_STOCK);
  await Promise.all([ann.press(question, 'yes'), ann.press(question, 'yes')]);
  expect(question.text).toBe('The deal starts again.');
  await discord.until(() => board.text.includes('Retry: not counted'));
  await ann.pressAll(board, ['draw', 'resign']);
  expect((await readGame(await ann.dealAgain(board, 'new'))).moves).toEqual([]);
});

test('a yes to an old question does not end a game that has moved on', async () => {
  const { ann, readGame } = await openRoom();
  const board = await ann.command('play', { deal: '1' });
  const question = await ann.ask(board);
  await ann.press(board, 'draw');
  expect((await ann.press(question, 'yes')).text).toContain('had moved on');
  expect((await readGame(board)).moves).toEqual(['draw']);
});

test('a host can end a table while others play on, but not the deal after the one asked about', async () => {
  const { ann, bob, readGame } = await openRoom();
  const board = await ann.command('table');
  await bob.press(board, 'join');
  await ann.press(board, 'draw');
  const [first, second] = [await ann.ask(board), await ann.ask(board)];
  expect(first.text).toContain('for everyone');
  await bob.press(board, 'draw');
  await ann.press(first, 'yes');
  expect((await readGame(board)).moves).toEqual(['draw', 'draw', 'resign']);
  await bob.pressId(board, board.buttons[0]!.id.replace(/\d+:\w+$/, '3:new'));
  expect((await ann.press(second, 'yes')).text).toContain('had moved on');
  expect((await readGame(board)).moves).toEqual([]);
});

test('a yes that comes too late to edit the board posts a new one, a daily’s in private', async () => {
  const { ann, discord, now, setClock } = await openRoom();
  const boards = [await ann.command('play', { deal: '1' }), await ann.beginDaily()];
  const questions = await Promise.all(boards.map((board) => ann.ask(board)));
  await setClock(now() + 16 * 60_000);
  const answers = questions.map((question) => ann.sendPress(question, question.buttonId('yes')));
  await discord.until(() => answers.every(({ created }) => created.length > 0));
  expect(answers.map(({ created: [posted] }) => [posted!.ephemeral, posted!.text])).toEqual([
    [false, expect.stringMatching(/Game over.*Par is 1,220/s)],
    [true, expect.stringMatching(/Daily.*Game over/s)],
  ]);
});
