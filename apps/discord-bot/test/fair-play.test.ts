import { cardName, isCard, legalMoves, newGame, playAll, view } from '@longrun/engine';
import { score } from '@longrun/scoring';
import { solve } from '@longrun/solver';
import { expect } from 'vitest';
import { drawnOutDeal, greedyLine, WHOLE_STOCK } from './lines.ts';
import { openRoom, readCode, test, WAYS } from './room.ts';

const DEAL_1 = newGame({ variant: 'tripeaks', deal: 1 });
const WIN = solve(DEAL_1).moves;
const UP_TO_A_CARD = WIN.slice(0, WIN.findIndex(isCard));
const FIRST_CARD = WIN.find(isCard)!;

test('a covered card is refused, and a face-down one gets the same words as one in the stock', async () => {
  const { ann, readGame } = await openRoom();
  const forged = async (variant: string, card: string): Promise<string> => {
    const board = await ann.command('play', { variant, deal: '1' });
    const note = await ann.pressId(board, board.buttonId('draw').replace(/draw$/, card));
    expect([note.ephemeral, (await readGame(board)).moves]).toEqual([true, []]);
    return note.text;
  };
  expect(await forged('tripeaks-open', DEAL_1.tableau[0]!)).toContain('is still covered');
  expect(await forged('tripeaks', DEAL_1.tableau[0]!)).toBe(
    await forged('tripeaks', DEAL_1.stock[0]!),
  );
});

test('with the stock empty, an ace still goes on a king and nothing says otherwise', async () => {
  const { ann, playAhead } = await openRoom();
  const deal = drawnOutDeal(
    ({ waste, legalMoves }) =>
      waste?.[0] === 'K' && legalMoves.length === 1 && legalMoves[0]![0] === 'A',
  );
  const board = await ann.command('play', { deal: String(deal) });
  await playAhead(ann, board, WHOLE_STOCK);
  expect(board.labels[0]).toMatch(/^A. \+10$/);
  expect(board.text).not.toMatch(/Nothing fits|Game over/);
});

test('a stuck player is offered the joker, and finishing, retry and a new deal', async () => {
  const { ann, playAhead } = await openRoom();
  const deal = drawnOutDeal(({ status }) => status === 'stuck', 1);
  const board = await ann.command('play', { deal: String(deal), jokers: '1' });
  await playAhead(ann, board, WHOLE_STOCK);
  expect(board.text).toContain('You can play a joker or undo');
  expect(board.labels).toEqual([
    'Joker',
    'Undo',
    'Hint',
    'Finish and keep this score',
    'Retry',
    'New deal',
  ]);
  await ann.confirm(board, 'new');
  expect(board.alt).toContain('Stock 23.');
  expect(board.text).toContain('Jokers **1**');
  expect((await ann.command('stats')).text).toContain('Won **0** of **1**');
});

test('playing and undoing a card three times earns it once, and the summary counts it once', async () => {
  const { ann } = await openRoom();
  const board = await ann.command('play', { deal: '1' });
  await ann.pressAll(board, UP_TO_A_CARD);
  for (let round = 0; round < 3; round++) await ann.pressAll(board, [FIRST_CARD, 'undo']);
  await ann.pressAll(board, [FIRST_CARD, 'resign']);
  expect(board.score).toBe(10);
  expect(board.text).toMatch(/27 cards left.*Cards played \(1\).*Longest run: 1/s);
});

test('a win on a retry, by button or by deal number, counts for nothing', async () => {
  const { ann, playAhead } = await openRoom();
  const first = await ann.command('play', { deal: '1' });
  await ann.confirm(first);
  const board = await ann.dealAgain(first, 'retry');
  await playAhead(ann, board, WIN);
  expect(board.score).toBe(score(playAll(DEAL_1, WIN)).total);
  expect(board.text).toMatch(/Cleared!.*Retry: not counted/s);
  const again = await ann.command('play', { deal: '1' });
  expect(again.text).toContain('Retry: not counted');
  await playAhead(ann, again, WIN);
  const { text } = await ann.command('stats');
  expect(text).toMatch(
    /Won \*\*0\*\* of \*\*1\*\*.*Best streak \*\*0\*\*.*Best score \*\*0 \(lost\)/s,
  );
});

test('a win is counted once, though its button is pressed again before and after a restart', async () => {
  const { ann, restart, playAhead } = await openRoom({ way: 'gateway' });
  const board = await ann.command('play', { deal: '1' });
  await playAhead(ann, board, WIN.slice(0, -1));
  const last = board.buttonId(WIN.at(-1)!);
  await Promise.all([ann.pressId(board, last), ann.pressId(board, last)]);
  await restart();
  await ann.pressId(board, last);
  expect((await ann.command('stats')).text).toContain('Won **1** of **1**');
});

test('a whole game can be played from the alt text alone', async () => {
  const { ann, readGame } = await openRoom();
  const board = await ann.command('play', { deal: '1' });
  while (!/No card fits\. Stock 0\./.test(board.alt!)) {
    const named = /Playable: ([^,.]+)/.exec(board.alt!)?.[1];
    const card = legalMoves(await readGame(board))
      .filter(isCard)
      .find((legal) => cardName(legal) === named);
    await ann.press(board, card ?? 'draw');
  }
  expect(view(await readGame(board))).toMatchObject({ status: 'stuck', stock: 0 });
  expect(board.score).toBeGreaterThan(0);
});

test('the score, the run, the next card’s worth and the king-ace rule are on the board', async () => {
  const { ann } = await openRoom();
  const board = await ann.command('play', { deal: '1' });
  await ann.pressAll(board, [...UP_TO_A_CARD, FIRST_CARD]);
  expect(board.text).toMatch(
    /Score \*\*10\*\* · Run \*\*1\*\* · Next card \*\*\+20\*\*.*King and ace connect/s,
  );
});

test('a button on an old message shows the present board and makes no move', async () => {
  const { ann, readGame } = await openRoom();
  const old = await ann.command('play', { deal: '1' });
  const fresh = await ann.command('resume');
  await ann.pressAll(fresh, ['draw', 'draw']);
  await ann.press(old, 'resign');
  expect(old.alt).toBe(fresh.alt);
  expect(old.text).toContain('nothing was played');
  expect((await readGame(old)).moves).toEqual(['draw', 'draw']);
});

test('a button on someone else’s game gets a private note and changes nothing', async () => {
  const { ann, bob, readGame } = await openRoom();
  const board = await ann.command('play', { deal: '1' });
  bob.managesMessages = true;
  const before = board.contents;
  for (const action of ['draw', 'hint', 'resign']) {
    const note = await bob.press(board, action);
    expect([note.ephemeral, note.text]).toEqual([
      true,
      expect.stringContaining('This is Ann’s game'),
    ]);
  }
  expect(board.contents).toBe(before);
  expect((await readGame(board)).moves).toEqual([]);
});

test('a button just works after a restart four weeks later, and says when the game has expired', async () => {
  const { ann, now, setClock, restart, readGame } = await openRoom({ way: 'gateway' });
  const board = await ann.command('play', { deal: '1' });
  await setClock(now() + 28 * 86_400_000);
  await restart();
  await ann.press(board, 'draw');
  expect((await readGame(board)).moves).toEqual(['draw']);
  await setClock(now() + 31 * 86_400_000);
  expect((await ann.press(board, 'draw')).text).toContain('no longer stored');
});

test('records are kept apart by variant and options, and a game with a hint sets none', async () => {
  const { ann, playAhead } = await openRoom();
  const line = greedyLine(DEAL_1).slice(0, 8);
  const first = await ann.command('play', { deal: '1' });
  await playAhead(ann, first, line);
  await ann.confirm(first);
  await ann.pressAll(await ann.command('play', { deal: '2', jokers: '1' }), ['resign']);
  await ann.pressAll(await ann.command('play', { variant: 'tripeaks-open', deal: '3' }), [
    'hint',
    ...greedyLine(newGame({ variant: 'tripeaks-open', deal: 3 })).slice(0, 3),
    'resign',
  ]);
  const stats = await ann.command('stats');
  expect(stats.ephemeral).toBe(true);
  expect(stats.text).toContain(
    `**Tri Peaks: No joker, undo**\nWon **0** of **1** · Best score **${score(playAll(DEAL_1, line)).total} (lost)**`,
  );
  expect(stats.text).toContain(
    '**Tri Peaks: One joker, undo**\nWon **0** of **1** · Best score **0 (lost)**',
  );
  expect(stats.text).toContain('**Open Tri Peaks: No joker, undo**\nWon **0** of **1**\n');
});

test.for(WAYS)(
  'through the %s, ten presses of one button at once make one move, and all are answered',
  async (way) => {
    const { ann, readGame } = await openRoom({ way });
    const board = await ann.command('play', { deal: '1' });
    const draw = board.buttonId('draw');
    await Promise.all(Array.from({ length: 10 }, () => ann.pressId(board, draw)));
    expect((await readGame(board)).moves).toEqual(['draw']);
    expect(board.text).toContain('Stock **22**');
    expect(board.text).not.toContain('earlier board');
  },
);

test('ten presses of New deal at once deal once, and leave the result', async () => {
  const { ann, discord, reviewed } = await openRoom();
  const board = await ann.command('play', { deal: '1' });
  await ann.confirm(board);
  await reviewed(board);
  const id = board.buttonId('new');
  await Promise.all(Array.from({ length: 10 }, () => ann.pressId(board, id)));
  const listOpen = () => discord.messages.filter(({ ephemeral }) => !ephemeral);
  await discord.until(() => listOpen().length > 1);
  expect(listOpen().map(({ buttons }) => buttons.at(-1)?.id.split(':')[2])).toEqual([
    undefined,
    '2',
  ]);
  expect(board.text).toContain('Game over');
  expect((await ann.command('stats')).text).toContain('Won **0** of **1**');
});

test('of two different moves at once, one is taken and the other is told so', async () => {
  const { ann, discord, readGame } = await openRoom();
  const board = await ann.command('play', { deal: '1' });
  await ann.pressAll(board, UP_TO_A_CARD);
  const told = discord.until(() => board.text.includes('nothing was played'));
  await Promise.all([told, ...[FIRST_CARD, 'draw'].map((move) => ann.press(board, move))]);
  const game = await readGame(board);
  expect(game.moves).toHaveLength(UP_TO_A_CARD.length + 1);
  expect(board.score).toBe(score(game).total);
});

test.for(WAYS)(
  'through the %s, an edit that arrives late does not leave an old board behind',
  async (way) => {
    const { ann, discord } = await openRoom({ way });
    const board = await ann.command('play', { deal: '1' });
    const held = Promise.withResolvers();
    discord.faults.push({ until: held.promise });
    const slow = ann.sendPress(board, board.buttonId('draw'));
    await discord.until(() => discord.faults.length === 0);
    await ann.sendPress(board, board.buttonId('draw').replace(':0:', ':1:')).answer;
    expect(board.text).toContain('Stock **21**');
    held.resolve(undefined);
    await slow.answer;
    expect(board.text).toContain('Stock **22**');
    await discord.until(() => board.text.includes('Stock **21**'));
  },
);

test('a game at the limit of 2,000 moves says so, and takes no further move', async () => {
  const { ann, callApi, readGame } = await openRoom();
  const board = await ann.command('play', { deal: '1' });
  const moves = Array.from({ length: 2000 }, (_, index) => (index % 2 ? 'undo' : 'draw'));
  const { token } = await callApi('POST', `links/${readCode(await ann.command('link'))}`);
  await callApi('POST', `matches/${board.buttonId('draw').split(':')[1]}/moves`, token, {
    version: 0,
    moves,
  });
  await ann.press(board, 'draw');
  expect(board.text).toContain('reached its limit of moves');
  expect(board.labels).toEqual(['Finish and keep this score', 'Retry', 'New deal']);
  const forged = board.buttonId('resign').replace(/resign$/, 'draw');
  expect((await ann.pressId(board, forged)).ephemeral).toBe(true);
  expect((await readGame(board)).moves).toHaveLength(2000);
});
