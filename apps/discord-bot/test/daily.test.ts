import { newGame, playAll, type VariantId } from '@longrun/engine';
import { score } from '@longrun/scoring';
import { bestScore, dailyDeal, dailyOptions, solve } from '@longrun/solver';
import { expect, vi } from 'vitest';
import { greedyLine } from './lines.ts';
import { openRoom, SECRET, test, WAYS } from './room.ts';

async function dailyGame(date: string, variant: VariantId = 'tripeaks') {
  return newGame({
    variant,
    deal: await dailyDeal(SECRET, variant, date),
    ...dailyOptions(variant),
  });
}

/** A day on which playing on greedily outscores the win that the solver finds first. */
async function dayWhenLosingPays() {
  for (let day = 1; ; day++) {
    const date = new Date(Date.UTC(2026, 0, day)).toISOString().slice(0, 10);
    const game = await dailyGame(date);
    const [lost, won] = [playAll(game, greedyLine(game)), playAll(game, solve(game).moves)];
    if (lost.tableau.some(Boolean) && score(lost).total > score(won).total) return { date, game };
  }
}

test.for(WAYS)(
  'through the %s the daily is the secret’s deal, private, and comes back when asked for again',
  async (way) => {
    const { ann, discord, readGame } = await openRoom({ way });
    for (const variant of ['tripeaks', 'golf', 'golf-tripeaks'] as const) {
      const offers = await Promise.all([1, 2, 3].map(() => ann.command('daily', { variant })));
      const [board, ...others] = await Promise.all(offers.map((offer) => ann.press(offer, 'play')));
      expect(others.map((other) => other.buttonId('draw'))).toEqual(
        [1, 2].map(() => board!.buttonId('draw')),
      );
      expect((await readGame(board!)).setup).toEqual(
        (await dailyGame('2026-03-28', variant)).setup,
      );
      await ann.press(board!, 'draw');
      const again = await ann.command('daily', { variant }, discord.newChannel(null));
      expect(again.alt).toBe(board!.alt);
      expect(again.labels).not.toContain('Hint');
      expect((await ann.press(again, 'rules')).text).toContain('How to play');
    }
    expect((await ann.command('resume')).text).toContain('Daily Golf Tri Peaks');
    expect(discord.messages.every(({ ephemeral }) => ephemeral)).toBe(true);
  },
);

test('looking at the daily begins nothing, and nor does yesterday’s Play button', async () => {
  const { ann, setClock } = await openRoom();
  const offer = await ann.command('daily');
  expect([offer.labels, offer.alt]).toEqual([['Play today’s daily'], undefined]);
  await setClock('2026-03-29T09:00:00Z', { ageTokens: false });
  await ann.press(offer, 'play');
  expect([offer.labels, offer.text]).toEqual([
    ['Play today’s daily'],
    expect.stringContaining('29 March'),
  ]);
  expect((await ann.command('leaderboard', { day: 'yesterday' })).text).toContain(
    'Nobody here played',
  );
  expect((await ann.command('resume')).text).toContain('no unfinished game');
  expect((await ann.command('stats')).text).toContain('not finished a game');
});

test('sharing posts one public result for each channel, with no card in it and nothing of par', async () => {
  const { ann, discord, nextWarning, playAhead } = await openRoom();
  const board = await ann.beginDaily();
  const best = bestScore(await dailyGame('2026-03-28'));
  await playAhead(ann, board, best.moves);
  expect(board.text).toContain('**100%** of par');
  await discord.untilCalm();
  discord.faults.push({ status: 404, code: 10003 });
  ann.sendPress(board, board.buttonId('share'));
  expect(await nextWarning()).toContain('10003');
  const answers = await Promise.all([ann.press(board, 'share'), ann.press(board, 'share')]);
  const [post, note] = answers.toSorted((a, b) => Number(a.ephemeral) - Number(b.ephemeral));
  expect(discord.messages.filter(({ ephemeral }) => !ephemeral)).toEqual([post]);
  expect(note!.text).toContain('already shared');
  expect(post!.score).toBe(best.score);
  expect(post!.text).toMatch(/28 March 2026.*Ann\*\* cleared the table.*🟩{10}/su);
  expect(post!.text).not.toMatch(/[♣♦♥♠%]|\d{6}|\bpar\b/);
  expect(post!.contents.files).toEqual([]);
  expect((await ann.command('leaderboard')).text).not.toContain('%');
  const elsewhere = await ann.command('daily', {}, discord.newChannel());
  expect((await ann.press(elsewhere, 'share')).ephemeral).toBe(false);
});

test('an open daily gives no hint, retry, review or deal number, and a closed one its review', async () => {
  const { ann, setClock, reviewed, playAhead } = await openRoom();
  const game = await dailyGame('2026-03-28', 'golf');
  const board = await ann.beginDaily({ variant: 'golf' });
  const stale = board.buttonId('draw');
  const forge = (action: string) =>
    ann.pressId(board, board.buttons[0]!.id.replace(/\w+$/, action));
  expect((await forge('hint')).text).toContain('cannot be done in this kind of game');
  expect((await forge('share')).text).toContain('Finish the daily first');
  await playAhead(ann, board, greedyLine(game).slice(0, 10));
  await ann.confirm(board);
  for (const action of ['retry', 'new'])
    expect((await forge(action)).text).toContain('cannot be done in this kind of game');
  expect(board.text).not.toMatch(/Par is|lost at|Cards played|Deal \d/);
  expect(board.labels).toEqual(['Share result']);
  await setClock('2026-03-29T01:00:00Z', { ageTokens: false });
  await ann.pressId(board, stale);
  await reviewed(board);
  expect(board.text).toMatch(new RegExp(`Cards played.*Par is.*Deal ${game.setup.deal}`, 's'));
});

test('a leaderboard puts a win above a higher loss, shares places, and knows only its server', async () => {
  const { date, game } = await dayWhenLosingPays();
  const { ann, bob, cy, discord, setClock, playAhead } = await openRoom({
    time: `${date}T12:00:00Z`,
  });
  const [dee, eve] = [discord.user('Dee'), discord.user('Eve')];
  const elsewhere = discord.newChannel(discord.guilds[1]);
  expect((await ann.command('leaderboard')).text).toContain('Nobody here has finished');
  await playAhead(bob, await bob.beginDaily(), greedyLine(game));
  await playAhead(ann, await ann.beginDaily(), solve(game).moves);
  await cy.confirm(await cy.beginDaily());
  await dee.confirm(await dee.beginDaily({}, elsewhere));
  await eve.beginDaily();
  const ranked = async (place = discord.channel, asker = ann) =>
    [
      ...(await asker.command('leaderboard', {}, place)).text.matchAll(/^(\S+ [A-Z]\w+) · \*\*/gmu),
    ].map(([, row]) => row);
  expect(await ranked()).toEqual(['🥇 Ann', '🥈 Bob', '🥉 Cy']);
  expect(await ranked(elsewhere, dee)).toEqual(['🥇 Dee']);
  await dee.command('daily');
  expect(await ranked()).toEqual(['🥇 Ann', '🥈 Bob', '🥉 Cy', '🥉 Dee']);

  const addUp = async (day: string) => (await ann.command('leaderboard', { day })).text;
  expect(await addUp('this-week')).toContain('🥈 Bob · **75** · 1 day\n🥉 Cy · **50**');
  await setClock(new Date(Date.UTC(2026, new Date(date).getUTCMonth() + 1, 20)).toISOString());
  expect(await addUp('this-month')).toContain('Nobody has finished a daily');
  expect(await addUp('last-month')).toContain('🥇 Ann · **100**');
});

test('a long leaderboard shows ten and the asker, with names as plain text', async () => {
  const { discord } = await openRoom();
  const users = Array.from({ length: 12 }, (_, index) => discord.user(`@everyone **${index}**`));
  for (const user of users) await user.confirm(await user.beginDaily());
  const { text } = await users[11]!.command('leaderboard');
  expect(text.match(/🥇/gu)).toHaveLength(11);
  expect(text).toContain('\\@\u200beveryone \\*\\*11\\*\\*');
  expect(text).not.toContain('\\*10\\*');
  expect(text).toContain('12 players');
});

test('the daily and its streak follow UTC in any zone, and across a change of the clocks', async () => {
  const { ann, setClock, readGame } = await openRoom({ way: 'gateway' });
  try {
    for (const [zone, time] of [
      ['Pacific/Kiritimati', '2026-03-28T23:30:00Z'],
      ['Europe/London', '2026-03-29T23:30:00Z'],
      ['Pacific/Pago_Pago', '2026-03-30T00:30:00Z'],
    ] as const) {
      vi.stubEnv('TZ', zone);
      await setClock(time, { ageTokens: false });
      const board = await ann.beginDaily();
      expect((await readGame(board)).setup).toEqual((await dailyGame(time.slice(0, 10))).setup);
      expect(board.text).toContain(`${time.slice(8, 10)} March 2026`);
      await ann.confirm(board);
    }
  } finally {
    vi.unstubAllEnvs();
  }
  expect((await ann.command('stats')).text).toContain('Daily streak **3**');
});

test('a daily begun at 23:59 comes back at 00:02 and counts for the day it began', async () => {
  const { ann, setClock } = await openRoom({ time: '2026-03-28T23:59:00Z' });
  await ann.press(await ann.beginDaily(), 'draw');
  await setClock('2026-03-29T00:02:00Z', { ageTokens: false });
  const board = await ann.command('daily');
  expect(board.text).toMatch(/28 March.*Stock \*\*22\*\*.*began this daily yesterday/s);
  await ann.confirm(board);
  expect((await ann.command('leaderboard', { day: 'yesterday' })).text).toContain('Ann');
  expect((await ann.command('leaderboard')).text).not.toContain('Ann');
  expect((await ann.command('daily')).text).toContain('29 March');
});

test('at 01:00 an unfinished daily is resigned, whether or not its player comes back', async () => {
  const { ann, bob, setClock, readGame } = await openRoom();
  const board = await ann.beginDaily();
  await bob.beginDaily();
  await setClock('2026-03-29T01:00:00Z', { ageTokens: false });
  await ann.press(board, 'draw');
  expect((await readGame(board)).moves).toEqual(['resign']);
  expect(board.text).toContain('This daily has closed');
  const listed = async () => (await ann.command('leaderboard', { day: 'yesterday' })).text;
  await expect.poll(listed, { timeout: 30_000 }).toMatch(/🥇 Ann.*🥇 Bob|🥇 Bob.*🥇 Ann/su);
});
