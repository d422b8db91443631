import { cardLabel, legalMoves, newGame, play, type Game } from '@longrun/engine';
import { difficulty } from '@longrun/solver';
import { expect } from 'vitest';
import { openRoom, test, WAYS } from './room.ts';

function drawOn(game: Game): Game {
  return legalMoves(game)[0] === 'draw' ? drawOn(play(game, 'draw')) : game;
}

test('one press draws until a card fits and lists what passed, though it is tapped twice', async () => {
  const { ann, readGame } = await openRoom();
  let deal = 1;
  while (drawOn(newGame({ variant: 'golf', deal })).moves.length !== 3) deal++;
  const drawn = drawOn(newGame({ variant: 'golf', deal }));
  const board = await ann.command('play', { variant: 'golf', deal: String(deal) });
  expect(board.labels.slice(0, 2)).toEqual(['Draw until a card fits', 'Draw (16)']);
  const id = board.buttonId('until');
  await Promise.all([ann.pressId(board, id), ann.pressId(board, id)]);
  expect((await readGame(board)).moves).toEqual(drawn.moves);
  const passed = drawn.board.stock.slice(0, 3).map(cardLabel).join(', ');
  expect(board.text).toContain(`You drew 3 cards: ${passed}.`);
  expect(board.labels).not.toContain('Draw until a card fits');
});

test.for(WAYS)(
  'through the %s a private game stays private when resumed and dealt anew',
  async (way) => {
    const { ann, discord, readGame } = await openRoom({ way });
    await ann.command('play', { variant: 'golf-relaxed', private: true, difficulty: 'easy' });
    const board = await ann.command('resume');
    await ann.confirm(board);
    const next = await ann.dealAgain(board, 'new');
    expect([next.text.includes('Winnable, easy'), difficulty(await readGame(next))]).toEqual([
      true,
      'easy',
    ]);
    expect(discord.messages.filter(({ ephemeral }) => !ephemeral)).toEqual([]);
  },
);

test('a result stays with its link when a new deal begins, and statistics can be shown', async () => {
  const site = 'https://longrun.example';
  const { ann, discord } = await openRoom({ way: 'gateway', site });
  const board = await ann.command('play', { deal: '1' });
  await ann.pressAll(board, ['3C', 'resign']);
  const next = await ann.dealAgain(board, 'new');
  await ann.press(next, 'draw');
  await discord.until(() => board.labels.length === 0 && board.text.includes('Par is 1,220'));
  expect(board.links).toEqual([`${site}/?variant=tripeaks&deal=1&moves=3Cr`]);
  expect([next.ephemeral, next.links]).toEqual([false, []]);

  const daily = await ann.beginDaily();
  await ann.confirm(daily);
  expect(daily.links).toEqual([]);

  const shown = await ann.command('stats', { public: true });
  expect([shown.ephemeral, (await ann.command('stats')).ephemeral]).toEqual([false, true]);
  expect(shown.text).toMatch(/\*\*Ann\*\*’s games\nWon \*\*0\*\* of \*\*2\*\*/);
});
