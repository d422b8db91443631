import { DECK, fromRecord, cardLabel } from '@longrun/engine';
import { solve } from '@longrun/solver';
import { describe, expect } from 'vitest';
import type { FakeMessage } from './fake/message.ts';
import { openRoom, test, WAYS, type Room } from './room.ts';

const readCode = ({ text }: FakeMessage) => /Code ([A-Z-]{11})/.exec(text)![1]!;

async function newWebPlayer({ callApi }: Room, name: string): Promise<string> {
  return (await callApi('POST', 'players', undefined, { name })).token;
}

async function openBoard(room: Room, user: Room['ann'], standings: FakeMessage) {
  const { created } = user.sendPress(standings, standings.buttonId('board'));
  await room.discord.until(() => created.length > 0);
  return created[0]!;
}

describe.each(WAYS)('through the %s', (way) => {
  test('a channel and the web race on one deal, and the channel never sees a card', async () => {
    const room = await openRoom({ way });
    const { ann, bob, cy, discord, callApi, server } = room;
    const standings = await ann.command('race');
    const id = readCode(standings);
    expect(standings.links).toEqual([`${server.url}/?match=${id}`]);
    await bob.press(standings, 'join');
    const web = await newWebPlayer(room, '@everyone **Di**');
    await callApi('POST', `matches/${id}/join`, web);
    await room.waitForNews(() => standings.text.includes('Di'));
    expect(standings.text).toContain('\\@\u200beveryone \\*\\*Di\\*\\*');
    expect((await callApi('GET', `matches/${id}`, web)).seats[0].name).not.toBe('Ann');

    await ann.press(standings, 'start');
    await room.waitForNews(() => standings.labels.includes('Show my board'));
    expect((await openBoard(room, cy, standings)).text).toContain('already started');
    const [mine, theirs] = [
      await openBoard(room, ann, standings),
      await openBoard(room, bob, standings),
    ];
    expect([mine.ephemeral, theirs.ephemeral]).toEqual([true, true]);
    expect(mine.labels).not.toContain('Hint');

    const { game } = (await server.storage('GAMES', id)) as {
      game: { match: { opening: unknown } };
    };
    const line = solve(fromRecord(game.match.opening)).moves;
    await ann.pressAll(mine, line.slice(0, line.findIndex((move) => move !== 'draw') + 1));
    await room.waitForNews(() => standings.text.includes('Ann · 27 left · 10'));
    for (const [user, board] of [
      [ann, mine],
      [bob, theirs],
    ] as const) {
      await user.press(await user.ask(board), 'yes');
    }
    await room.waitForNews(() => standings.text.includes('Bob · Done'));
    const shared = discord.messages.filter(({ ephemeral }) => !ephemeral);
    expect(shared).toEqual([standings]);
    const shown = JSON.stringify(standings.contents);
    expect(DECK.filter((card) => shown.includes(cardLabel(card)))).toEqual([]);
    expect(standings.contents.files).toEqual([]);

    await callApi('POST', `matches/${id}/moves`, web, { version: 0, moves: ['resign'] });
    await room.waitForNews(() => standings.text.includes('Ann won'));
    await bob.press(standings, 'rematch');
    expect(readCode(standings)).not.toBe(id);
    expect(standings.text).toMatch(/Waiting for Bob[^]*Ann · 1 win/);
    await discord.until(() =>
      discord.messages.some(({ text, labels }) => text.includes('Ann won') && labels.length === 0),
    );
    const posts = 'SELECT match_id AS id FROM discord_posts WHERE message_id = ?';
    await expect.poll(() => server.sql(posts, standings.id)).toEqual([{ id: readCode(standings) }]);
    const late = await ann.pressId(standings, `r1:${id}:board`);
    expect([late.ephemeral, late.text]).toEqual([true, expect.stringContaining('is over')]);

    expect((await ann.press(standings, 'remove')).text).toContain('Only the host, Bob');
    const removed = await bob.press(await bob.ask(standings, 'remove'), '2');
    expect([removed.ephemeral, removed.text]).toEqual([true, 'Ann has been removed.']);
    await room.waitForNews(() => !standings.text.includes('Ann'));
  });

  test('a table pings only the next player, once, and takes the last ping away', async () => {
    const room = await openRoom({ way });
    const { ann, bob, discord, callApi } = room;
    const pings = () =>
      discord.messages.filter(({ pinged, deleted }) => pinged.length > 0 && !deleted);
    const pinged = () =>
      pings()
        .flatMap((message) => message.pinged)
        .join();
    const board = await ann.command('table');
    await bob.press(board, 'join');
    const [web, id] = [await newWebPlayer(room, 'Di'), board.links[0]!.split('=')[1]];
    await callApi('POST', `matches/${id}/join`, web);
    await room.waitForNews(() => board.text.includes('Di'));
    await ann.press(board, 'draw');
    await room.waitForNews(() => pinged() === bob.id);
    expect(pings()[0]!.text).toBe(`<@${bob.id}>, it is your turn at the table.`);
    await bob.press(pings()[0]!, 'quiet');
    await bob.press(board, 'draw');
    await room.waitForNews(() => pinged() === '');

    // By now no interaction can reach the channel, so the bot's own token must.
    await room.setClock(room.now() + 20 * 60_000);
    await callApi('POST', `matches/${id}/moves`, web, { version: 2, moves: ['draw'] });
    await room.waitForNews(() => pinged() === ann.id && board.text.includes('**Ann** to play'));
    await ann.press(board, 'draw');
    await room.waitForNews(() => pinged() === '');
    expect(discord.messages.filter((message) => message.pinged.includes(bob.id))).toHaveLength(1);
  });

  test('once a manager asks, the daily’s results are posted when it closes, once', async () => {
    const room = await openRoom({
      way,
      time: way === 'worker' ? '2026-05-01T12:00Z' : '2026-05-11T12:00Z',
    });
    const { ann, bob, discord, server } = room;
    const date = new Date(room.now()).toISOString().slice(0, 10);
    expect((await bob.command('daily-post', { on: true })).text).toContain('Manage Server');
    ann.managesServer = true;
    await ann.command('daily-post', { on: true });
    for (const user of [ann, bob]) await user.confirm(await user.beginDaily({ variant: 'golf' }));

    const { posted } = discord.channels;
    const closeDay = async () => {
      await server.storage('DEALERS', `golf ${date}`, { wake: true });
      await room.restart();
    };
    await closeDay();
    expect(posted).toEqual([]);
    await room.setClock(Date.parse(date) + 25.1 * 3_600_000);
    await closeDay();
    await discord.until(() => posted.length > 0);
    await closeDay();
    expect(posted[0]!.text).toMatch(/Golf\*\* · par [\d,]+\n🥇 Ann[^]*🥇 Bob[^]*streak: 1 day/);
    const offer = await bob.press(posted[0]!, 'golf');
    expect([offer.ephemeral, offer.labels.length, posted.length]).toEqual([true, 1, 1]);
  });
});

test('a race made on the web is brought into a channel by its link', async () => {
  const room = await openRoom();
  const web = await newWebPlayer(room, 'Di');
  const { id } = await room.callApi('POST', 'matches', web, { kind: 'race', pace: 'leisure' });
  await room.callApi('POST', `matches/${id}/start`, web);
  const standings = await room.ann.command('join', { code: `https://example.com/?match=${id}` });
  expect(standings.text).toMatch(/Tri Peaks challenge[^]*Di[^]*Ann/);
  expect((await openBoard(room, room.ann, standings)).score).toBe(0);
  const lost = await room.bob.command('join', { code: 'bbb bbb bbb' });
  expect([lost.ephemeral, lost.text]).toEqual([
    true,
    expect.stringContaining('no match with this code'),
  ]);
});

test('a table that two channels show is drawn again in the other when the turn passes', async () => {
  const room = await openRoom();
  const { ann, bob, discord } = room;
  const here = await ann.command('table');
  const there = await bob.command('join', { code: here.links[0]! }, discord.newChannel());
  await ann.press(here, 'draw');
  await room.waitForNews(() => there.text.includes('**Bob** to play'));
  expect(there.buttonId('draw')).toBe(here.buttonId('draw'));
});

test('a user can install the command, and race the coach where the bot is not a member', async () => {
  const room = await openRoom();
  const { ann, discord } = room;
  expect(discord.application.commands[0]).toMatchObject({
    integration_types: [0, 1],
    contexts: [0, 1, 2],
  });
  const place = { ...discord.newChannel(discord.guilds[1]), userInstalled: true };
  discord.channels.places.delete(place.channelId);
  ann.managesServer = true;
  expect((await ann.command('daily-post', { on: true }, place)).text).toContain(
    'has added Longrun',
  );
  const standings = await ann.command('race', {}, place);
  await ann.press(standings, 'coach');
  expect(standings.text).toContain('Steady coach · *computer*');
  await ann.press(standings, 'start');
  await room.waitForNews(() => standings.labels.includes('Show my board'));
});
