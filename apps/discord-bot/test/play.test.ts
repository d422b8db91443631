import {
  cardLabel,
  isCard,
  legalMoves,
  newGame,
  play,
  playAll,
  VARIANTS,
  view,
} from '@longrun/engine';
import { score } from '@longrun/scoring';
import { bestScore, hint, fairReview, solve, winnableDeal } from '@longrun/solver';
import { formatPoints } from '@longrun/words';
import { expect } from 'vitest';
import { INVITED } from './fake/discord.ts';
import { greedyLine } from './lines.ts';
import { openRoom, test, WAYS } from './room.ts';

const DEAL_1 = newGame({ variant: 'tripeaks', deal: 1 });

test.for(VARIANTS.map(({ id }, index) => [id, WAYS[index % 2]] as const))(
  'a game of %s is won through the %s in one message, at the packages’ scores',
  async ([variant, way]) => {
    const { ann, discord, reviewed, playAhead } = await openRoom({ way });
    const deal = winnableDeal(variant, { from: 1 });
    const board = await ann.command('play', { variant, deal: String(deal), jokers: '0' });
    let game = newGame({ variant, deal, jokers: 0 });
    const { moves } = solve(game);
    // The tests of the board's message check the buttons of every position.
    const [middle, last] = [moves.slice(3, -3), moves.slice(-3)];
    for (const [index, move] of [...moves.slice(0, 3), ...last].entries()) {
      if (index === 3) {
        await playAhead(ann, board, middle);
        game = playAll(game, middle);
      }
      const offered = board.buttons
        .map(({ action }) => action)
        .filter((action) => !/undo|hint|resign|until/.test(action));
      expect(offered.sort()).toEqual(legalMoves(game).sort());
      const label = board.buttons.find(({ action }) => action === move)!.label;
      const before = board.score;
      expect(await ann.press(board, move)).toBe(board);
      game = play(game, move);
      if (isCard(move))
        expect(label).toBe(`${cardLabel(move)} ${formatPoints(board.score - before)}`);
      expect(board.score).toBe(score(game).total);
      expect(board.contents.files.map(({ alt }) => alt)).toEqual([board.alt]);
    }
    await reviewed(board);
    expect(board.text).toMatch(/Cleared!.*Cards played \(\d+\).*Par is/s);
    expect(board.labels).toEqual(['Retry', 'New deal']);
    expect(discord.messages).toEqual([board]);
    expect(board.ephemeral).toBe(false);
  },
);

test('a plain play deals a winnable Tri Peaks, and keeps its number back until the end', async () => {
  const { ann, readGame } = await openRoom();
  const board = await ann.command('play');
  const game = await readGame(board);
  expect(game.setup).toMatchObject({ variant: 'tripeaks', jokers: 0, undo: true });
  expect(solve(game).verdict).toBe('winnable');
  expect(JSON.stringify(board)).not.toContain(String(game.setup.deal));
  await ann.confirm(board);
  expect(board.text).toContain(`Deal ${game.setup.deal}`);
});

test('a deal that was not proved winnable is not called so, nor is the next', async () => {
  const { ann } = await openRoom();
  const board = await ann.command('play', { winnable: false });
  expect(board.text).not.toContain('winnable');
  await ann.pressAll(board, ['resign']);
  expect((await ann.dealAgain(board, 'new')).text).not.toContain('winnable');
});

test('buttons carry their prices, and a second undo is cheaper', async () => {
  const { ann } = await openRoom();
  const board = await ann.command('play', { variant: 'golf', deal: '1' });
  await ann.pressAll(board, ['draw', 'joker']);
  const cards = legalMoves(playAll(newGame({ variant: 'golf', deal: 1 }), ['joker'])).filter(
    isCard,
  );
  expect(board.labels).toEqual([
    ...cards.map((card) => `${cardLabel(card)} +20`),
    'Draw (15)',
    'Undo −400',
    'Hint',
    'Resign',
  ]);
  expect(board.score).toBe(-1000);
  await ann.press(board, 'undo');
  expect(board.labels).toEqual(expect.arrayContaining(['Joker −1,000', 'Undo −100']));
  expect(board.text).toContain('Stock **15** · Jokers **unlimited**');
});

test('a hint is the solver’s fair one, and makes no move', async () => {
  const { ann, readGame } = await openRoom();
  const board = await ann.command('play', { deal: '1' });
  await ann.press(board, 'hint');
  const { move, reason } = hint(view(DEAL_1))!;
  expect(board.text).toContain(reason);
  const green = board.contents.components
    .flatMap((row) => row.components)
    .filter(({ style }) => style === 3);
  expect(green.map(({ custom_id }) => custom_id)).toEqual([board.buttonId(move)]);
  expect((await readGame(board)).moves).toEqual([]);
});

test('par on Tri Peaks deal 1 is the best win, 1,220, and playing it earns 100%', async () => {
  const { ann, reviewed, playAhead } = await openRoom();
  const board = await ann.command('play', { deal: '1' });
  await playAhead(ann, board, bestScore(DEAL_1).moves);
  await reviewed(board);
  expect(board.text).toContain('Score **1,220** · **100%** of par');
  expect((await ann.command('stats')).text).toContain('Share of par **100%**');
});

test('a lost game names its costliest move and the coach’s score, and has no share of a par that wins', async () => {
  const { ann, reviewed, playAhead } = await openRoom();
  const board = await ann.command('play', { deal: '1' });
  const moves = [...greedyLine(DEAL_1), 'resign' as const];
  await playAhead(ann, board, greedyLine(DEAL_1));
  await ann.confirm(board);
  await reviewed(board);
  const fair = fairReview(playAll(DEAL_1, moves));
  expect(board.text).toContain(`Accuracy: ${Math.floor(fair.accuracy! * 100)}%.`);
  expect(board.text).toMatch(new RegExp(`Move ${fair.moments[0]!.step + 1}: .+ was better: `));
  expect(board.text).toMatch(/The coach (won|lost) this deal with [\d,]+ points/);
  expect(board.text).toContain('Par is 1,220, for a win.');
  expect(board.text).not.toContain('of par');
});

test('resigning a game that could still be won says so', async () => {
  const { ann, reviewed } = await openRoom();
  const board = await ann.command('play', { deal: '1' });
  await ann.confirm(board);
  await reviewed(board);
  expect(board.text).toContain('You stopped while you still had a chance of winning.');
});

test('a game works in a direct message, where a table and a leaderboard are explained', async () => {
  const { ann, discord } = await openRoom();
  const direct = discord.newChannel(null);
  const board = await ann.command('play', { deal: '1' }, direct);
  await ann.press(board, 'draw');
  expect(board.alt).toContain('Stock 22.');
  expect((await ann.command('table', {}, direct)).text).toContain('needs a server channel');
  expect((await ann.command('leaderboard', {}, direct)).text).toContain('ask for it in a server');
});

test.for([
  ['attach files', INVITED & ~(1n << 15n), 1],
  ['embed links', INVITED & ~(1n << 14n), 0],
] as const)('without permission to %s the board is text', async ([, permissions, embeds]) => {
  const { ann, discord } = await openRoom();
  const board = await ann.command(
    'play',
    { variant: 'golf-classic', deal: '1' },
    discord.newChannel(discord.guilds[0], permissions),
  );
  await ann.press(board, 'draw');
  expect(board.contents.files).toEqual([]);
  expect(board.contents.embeds).toHaveLength(embeds);
  expect(board.text.replaceAll('\ufe0e', '')).toContain(' 4♥  A♣  4♦  7♠  3♠ 10♦  4♠\n\nWaste: 8♥');
});

test('deal numbers work as people type them, and bad options get a private reason', async () => {
  const { ann, discord } = await openRoom();
  for (const deal of ['#1,000', ' 1000 ', '１０００', '1 000']) {
    expect((await ann.command('play', { deal })).text).toContain('Deal 1000');
  }
  for (const [options, reason] of [
    [{ deal: '0' }, 'A deal is a whole number from 1 to'],
    [{ deal: '9007199254740992' }, 'A deal is a whole number from 1 to'],
    [{ deal: '<@1> **x**' }, '\\<\\@\u200b1\\> \\*\\*x\\*\\*'],
    [{ deal: '7', winnable: true }, 'either `deal` or `winnable`'],
    [{ jokers: 'unlimited' }, 'Tri Peaks is played with no joker or one joker.'],
    [{ variant: 'black-hole', jokers: '1' }, 'Black Hole is played with no joker.'],
  ] as const) {
    const note = await ann.command('play', options);
    expect(note.text).toContain(reason);
    expect(note.ephemeral).toBe(true);
  }
  expect(discord.messages.filter(({ ephemeral }) => !ephemeral)).toHaveLength(4);
});

test('resume prefers the game of this channel, and otherwise brings one from elsewhere', async () => {
  const { ann, bob, discord } = await openRoom();
  const [other, third] = [discord.newChannel(), discord.newChannel()];
  await ann.command('play', { deal: '1' });
  await ann.command('play', { deal: '2' }, other);
  expect((await ann.command('resume', {}, third)).text).toContain('Deal 2');
  expect((await ann.command('resume')).text).toContain('Deal 1');
  expect((await bob.command('resume')).text).toContain('no unfinished game');
});

test('resume passes over a finished game, and finds it again once it is dealt anew', async () => {
  const { ann } = await openRoom();
  await ann.command('play', { deal: '1' });
  const board = await ann.command('play', { deal: '2' });
  await ann.confirm(board);
  expect((await ann.command('resume')).text).toContain('Deal 1');
  await ann.dealAgain(board, 'retry');
  expect((await ann.command('resume')).text).toContain('Deal 2');
});

test('the rules of each variant give its own numbers, in private', async () => {
  const { ann } = await openRoom();
  const pages = await Promise.all(VARIANTS.map(({ id }) => ann.command('rules', { variant: id })));
  expect(pages.every(({ ephemeral }) => ephemeral)).toBe(true);
  expect(pages[0]!.text).toMatch(/\+10, \+20, \+30.*Any win ranks above any loss/s);
  expect(pages[0]!.text).toMatch(/How to play well.*1\. Play the card that turns up/s);
  expect(pages[3]!.text).toMatch(/There are 21.*\+40, \+80, \+120.*Each pyramid cleared: \+400/s);
  expect(pages[5]!.text).toContain('A king does not go on an ace');
  expect(pages[6]!.text).not.toMatch(/joker|Draw/);
});
