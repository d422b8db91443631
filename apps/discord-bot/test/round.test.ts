import { DECK, cardLabel } from '@longrun/engine';
import { expect } from 'vitest';
import type { FakeMessage } from './fake/message.ts';
import { openRoom, readCode, test, type Room } from './room.ts';

const readId = ({ buttons }: FakeMessage) => buttons[0]!.id.split(':')[1]!;

/** A player on the web who is this Discord user too. */
async function linkToWeb({ callApi }: Room, user: Room['ann']): Promise<string> {
  return (await callApi('POST', `links/${readCode(await user.command('link'))}`)).token;
}

async function giveUpHoles({ callApi }: Room, id: string, token: string, holes: number) {
  let { version } = await callApi('GET', `matches/${id}`, token);
  for (let hole = 0; hole < holes; hole++)
    ({ version } = await callApi('POST', `matches/${id}/moves`, token, {
      version,
      moves: ['resign'],
    }));
}

test('a round alone has a scorecard after each hole, can be resumed, and sets a best', async () => {
  const room = await openRoom();
  const { ann, discord } = room;
  const board = await ann.command('round');
  await ann.press(board, 'garden');
  expect([board.ephemeral, board.text]).toEqual([true, expect.stringContaining('Hole 1 of 9')]);
  expect(board.labels).not.toContain('Hint');
  // Text boards, which spare the test forty pictures.
  discord.channel.permissions = 0n;
  const id = readId(board);
  let last = '';
  while (!board.labels.includes('Next hole')) {
    const { action } = board.buttons[0]!;
    last = board.buttonId(action === 'undo' ? 'resign' : action);
    await ann.pressId(board, last);
  }
  expect(board.text).toMatch(/Hole 1 (cleared|finished)[^]*Par Coach You Total[^]*Next is hole 2/);
  await ann.pressId(board, last);
  expect(board.text).toContain('Next is hole 2');
  await ann.press(board, 'next');
  expect(board.text).toContain('Hole 2 of 9');

  const question = await ann.ask(board);
  expect([question.text, board.text]).toEqual([
    expect.stringContaining('It goes on your scorecard as'),
    expect.stringContaining('Hole 2 of 9'),
  ]);
  await ann.press(question, 'yes');
  await discord.until(() => board.text.includes('Next is hole 3'));

  await giveUpHoles(room, id, await linkToWeb(room, ann), 6);
  const resumed = await ann.command('resume');
  expect([resumed.ephemeral, readId(resumed)]).toEqual([true, id]);
  await ann.press(resumed, 'next');
  await ann.confirm(resumed);
  await discord.until(() => resumed.text.includes('over par'));
  const total = /went round in \*\*(\d+ strokes)/.exec(resumed.text)![1];
  expect(resumed.text.match(/^[1-9] +−?\d+ +−?\d+ +−?\d+ +−?\d+$/gm)).toHaveLength(9);
  expect((await ann.command('round')).text).toContain(`Your best: ${total}`);
  expect((await ann.command('resume')).text).toContain('no unfinished game');
});

test('friends and the web share one message of standings, which shows no card', async () => {
  const room = await openRoom();
  const { ann, bob, callApi } = room;
  const standings = await ann.command('round', { kind: 'live' });
  const id = readId(standings);
  await bob.press(standings, 'join');
  const { token: web } = await callApi('POST', 'players', undefined, { name: 'Di' });
  await callApi('POST', `matches/${id}/join`, web);
  await room.waitForNews(() => standings.text.includes('Di'));
  expect(standings.links).toEqual([`${room.server.url}/?match=${id}`]);

  // Ann has gone, and Bob takes over.
  expect((await bob.press(standings, 'start')).text).toContain('to take over');
  await room.setClock(room.now() + 121_000);
  await bob.press(standings, 'start');
  await room.waitForNews(() => standings.labels.includes('Show my board'));

  const board = await bob.command('resume');
  expect([board.ephemeral, readId(board)]).toEqual([true, id]);
  await bob.press(board, 'draw');
  await bob.confirm(board);
  await giveUpHoles(room, id, web, 9);
  await room.waitForNews(() =>
    /Di · \d+ strokes, finished\n.*Bob · \d+ strokes after 1/.test(standings.text),
  );
  expect(standings.text).not.toContain('Par');

  await room.setClock(room.now() + 30 * 60_000, { ageTokens: false });
  await room.waitForNews(() => standings.text.includes('The coach took'));
  expect(standings.labels).toEqual(['Rematch']);
  const shown = JSON.stringify(standings.contents);
  expect(DECK.filter((card) => shown.includes(cardLabel(card)))).toEqual([]);
});

test('the weekly round begins only when asked, is one attempt with the web, and is ranked', async () => {
  const room = await openRoom({ time: '2026-04-08T12:00:00Z' });
  const { ann, bob, callApi } = room;
  const web = await linkToWeb(room, ann);
  const offer = await ann.press(await ann.command('round'), 'offer');
  expect((await callApi('GET', 'weekly', web)).you.match).toBeNull();
  await ann.pressId(offer, 'w1:2026-W14:play');
  expect((await callApi('GET', 'weekly', web)).you.match).toBeNull();

  await ann.press(offer, 'play');
  const { id } = await callApi('POST', 'weekly/rounds', web);
  expect([offer.ephemeral, readId(offer)]).toEqual([true, id]);
  expect((await bob.command('join', { code: id })).text).toContain('someone else');
  await callApi('POST', `matches/${id}/leave`, web);
  const done = await ann.command('round', { kind: 'weekly' });
  expect(done.labels).toEqual(['Leaderboard']);

  const board = await bob.command('round', { kind: 'leaderboard' });
  expect([board.ephemeral, board.text]).toEqual([
    false,
    expect.stringMatching(/🥇 Ann · \*\*\d+ strokes/),
  ]);
  expect((await bob.press(board, 'board')).text).toContain('Nobody played');
});

test('resume finds a race, until one’s own game in it is over', async () => {
  const { ann } = await openRoom();
  const standings = await ann.command('race', { pace: 'leisure' });
  const board = await ann.command('resume');
  expect([board.ephemeral, readId(board)]).toEqual([true, readId(standings)]);
  await ann.press(await ann.ask(board), 'yes');
  expect((await ann.command('resume')).text).toContain('no unfinished game');
});
