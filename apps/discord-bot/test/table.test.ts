import { newGame, play, type Game } from '@longrun/engine';
import { score } from '@longrun/scoring';
import { solve } from '@longrun/solver';
import { formatNumber } from '@longrun/words';
import { expect } from 'vitest';
import { openRoom, test, WAYS, type Way } from './room.ts';

async function tableOfThree(variant = 'tripeaks', way?: Way) {
  const room = await openRoom({ way });
  const board = await room.ann.command('table', { variant });
  for (const user of [room.bob, room.cy]) await user.press(board, 'join');
  return { ...room, board, inTurn: () => /\*\*(\w+)\*\* to play/.exec(board.text)?.[1] };
}

test.for(WAYS)(
  'through the %s three people take turns to a shared win, each credited with their own moves',
  async (way) => {
    const { ann, bob, cy, board, discord, inTurn, readGame, reviewed } = await tableOfThree(
      'golf-relaxed',
      way,
    );
    const players = [ann, bob, cy].map((user) => ({ user, points: 0 }));
    let game: Game = newGame((await readGame(board)).setup);
    let turn = 0;
    for (const move of solve(game).moves) {
      const player = players[turn % 3]!;
      expect(inTurn()).toBe(player.user.name);
      expect(board.labels.join()).not.toContain('Undo');
      await player.user.press(board, move);
      player.points += score(play(game, move)).total - score(game).total;
      game = play(game, move);
      if (move === 'draw') turn++;
    }
    await reviewed(board);
    expect(board.text).toContain('Cleared!');
    expect(board.score).toBe(score(game).total);
    for (const player of players)
      expect(board.text).toContain(`${player.user.name} · **${formatNumber(player.points)}**`);
    const standings = [...board.text.matchAll(/\w+ · \*\*([\d,]+)\*\*/g)].map(([, n]) =>
      Number(n!.replace(',', '')),
    );
    expect(standings).toEqual(players.map((player) => player.points).sort((a, b) => b - a));
    expect((await ann.command('stats')).text).toContain('Tables won **1** of **1**');

    await cy.press(board, 'new');
    await discord.until(() => board.text.match(/\w+ · \*\*0\*\*/g)?.length === 3);
    await discord.until(() =>
      discord.messages.some((kept) => kept !== board && kept.text.includes('Cleared!')),
    );
  },
);

test('a joker keeps the turn, and its price falls on whoever played it', async () => {
  const { ann, bob, board, inTurn } = await tableOfThree('golf');
  await ann.press(board, 'draw');
  await bob.press(board, 'joker');
  expect(inTurn()).toBe('Bob');
  expect(board.text).toMatch(/Ann · \*\*0\*\* · \*host\*.*Bob · \*\*−1,000\*\*/s);
});

test('a press out of turn, or from someone not seated, gets a private note', async () => {
  const { bob, discord, board, readGame } = await tableOfThree();
  expect((await bob.press(board, 'draw')).text).toContain('It is Ann’s turn');
  const dee = discord.user('Dee');
  for (const action of ['draw', 'hint', 'skip', 'leave']) {
    const note = await dee.press(board, action);
    expect([note.ephemeral, note.text]).toEqual([
      true,
      expect.stringContaining('You have no seat here'),
    ]);
  }
  expect((await readGame(board)).moves).toEqual([]);
});

test('a player is skipped only after two idle minutes, and two skips at once skip one', async () => {
  const { bob, cy, board, now, setClock, inTurn } = await tableOfThree();
  await setClock(now() + 60_000);
  expect((await cy.press(board, 'skip')).text).toContain('two idle minutes');
  await setClock(now() + 60_000);
  await Promise.all([cy.press(board, 'skip'), cy.press(board, 'skip')]);
  expect(inTurn()).toBe('Bob');
  expect(board.text).toContain('Ann was skipped');
  await setClock(now() + 120_000);
  expect((await bob.press(board, 'skip')).text).toContain('your own turn');
});

test('only the host or a moderator ends a table, and a host who leaves hands over', async () => {
  const { ann, bob, cy, discord, board, inTurn } = await tableOfThree();
  expect((await bob.press(board, 'resign')).text).toContain('Only the host, Ann,');
  const forged = board.buttonId('resign').replace('resign', 'new');
  expect((await bob.pressId(board, forged)).text).toContain('Only the host');
  await ann.press(board, 'leave');
  expect(inTurn()).toBe('Bob');
  await ann.press(board, 'join');
  expect((await ann.press(board, 'resign')).text).toContain('Only the host, Bob,');
  await bob.confirm(board);
  expect(board.text).toContain('Game over');

  await cy.press(board, 'leave');
  expect((await cy.press(board, 'retry')).text).toContain('Join first');
  await cy.pressAll(board, ['join', 'retry']);
  const moderator = Object.assign(discord.user('Mod'), { managesMessages: true });
  await moderator.confirm(board);
  expect(board.text).toContain('Game over');
});

test('points stay with someone who leaves, and an empty table waits for the next to join', async () => {
  const { ann, bob, cy, board, inTurn } = await tableOfThree('golf');
  await ann.press(board, 'joker');
  for (const user of [ann, bob, cy]) await user.press(board, 'leave');
  expect(board.text).toMatch(/The table is empty.*Ann · \*\*−1,000\*\* · \*left\*/s);
  expect(board.text).not.toContain('Bob');
  const again = await cy.command('resume');
  await ann.press(board, 'join');
  expect(inTurn()).toBe('Ann');
  expect(board.text).toContain('Ann · **−1,000** · *host*');
  expect(again.alt).toBe(board.alt);
});

test('joining at the same moment as a move voids neither', async () => {
  const { ann, bob, discord, board, readGame } = await tableOfThree();
  await Promise.all([discord.user('Dee').press(board, 'join'), ann.press(board, 'draw')]);
  await discord.until(() => /Bob\*\* to play.*Dee/s.test(board.text));
  await Promise.all([bob.press(board, 'draw'), discord.user('Eve').press(board, 'join')]);
  expect((await readGame(board)).moves).toEqual(['draw', 'draw']);
  await discord.until(() => /Cy\*\* to play.*Dee.*Eve/s.test(board.text));
});

test('a full table of the longest names, with every card playable, fits Discord’s limits', async () => {
  const { discord } = await openRoom();
  const users = Array.from({ length: 11 }, () => discord.user('@'.repeat(32)));
  const board = await users[0]!.command('table', { variant: 'golf-tripeaks' });
  for (const user of users.slice(1, 10)) await user.press(board, 'join');
  expect((await users[10]!.press(board, 'join')).text).toContain('All 10 seats are taken');
  await users[0]!.press(board, 'joker');
  expect(board.contents.components.map((row) => row.components.length)).toEqual([5, 5, 2, 3, 5]);
  discord.channel.permissions = 0n;
  await users[0]!.pressAll(board, ['leave']);
  await users[10]!.press(board, 'join');
  expect(board.text).toContain('and 1 more who left');
});

test('a table shows the names of its server, and the API shows none of them to the web', async () => {
  const { ann, server, board } = await tableOfThree();
  const watched = await fetch(`${server.url}/v1/matches/${board.buttonId('draw').split(':')[1]}`);
  expect(board.text).toMatch(/Ann.*Bob.*Cy/s);
  expect(watched.status).toBe(200);
  expect(await watched.text()).not.toMatch(new RegExp(`"(Ann|Bob|Cy)"|${ann.id}`));
});

test('resume passes over a table that has ended, until it is dealt anew', async () => {
  const { ann, bob, board } = await tableOfThree();
  await ann.confirm(board);
  expect((await bob.command('resume')).text).toContain('no unfinished game');
  await ann.press(board, 'new');
  expect((await bob.command('resume')).alt).toBe(board.alt);
});

test('a table is offered only for games with a stock', async () => {
  const { ann } = await openRoom();
  expect(() => ann.command('table', { variant: 'black-hole' })).toThrow('would not send');
});
