import { inflateSync } from 'node:zlib';
import { legalMoves, newGame, play, view } from '@longrun/engine';
import { drawBoard } from '@longrun/picture';
import { score } from '@longrun/scoring';
import { solve } from '@longrun/solver';
import { describe, expect } from 'vitest';
import { INVITED } from './fake/discord.ts';
import { openRoom, test, WAYS } from './room.ts';

/** A PNG's header, palette and pixels. Node's zlib and workerd's need not compress alike. */
function readPng(png: Buffer): Buffer {
  const at = png.indexOf('IDAT');
  const pixels = inflateSync(png.subarray(at + 4, at + 4 + png.readUInt32BE(at - 4)));
  return Buffer.concat([png.subarray(0, at - 4), pixels]);
}

describe.for(WAYS)('through the %s', (way) => {
  async function openRoomWithBoard() {
    const room = await openRoom({ way });
    return { ...room, board: await room.ann.command('play', { deal: '1' }) };
  }

  test('a board carries the picture of its position, and no earlier one', async () => {
    const { ann, board } = await openRoomWithBoard();
    const opening = newGame({ variant: 'tripeaks', deal: 1 });
    const move = legalMoves(opening)[0]!;
    const game = play(opening, move);
    await ann.press(board, move);
    const [file, ...others] = board.contents.files;
    const expected = Buffer.from(drawBoard({ view: view(game), score: score(game).total }));
    expect([readPng(file!.bytes).equals(readPng(expected)), file!.alt, others]).toEqual([
      true,
      board.alt,
      [],
    ]);
  });

  test.for([
    ['a 429', [{ status: 429, retryAfterMs: 50 }]],
    ['three 500s', [{ status: 500 }, { status: 502 }, { status: 503 }]],
  ] as const)('a press is answered in spite of %s, and makes one move', async ([, faults]) => {
    const { ann, discord, board } = await openRoomWithBoard();
    discord.faults.push(...faults);
    await ann.press(board, 'draw');
    expect(discord.faults).toEqual([]);
    expect(board.alt).toContain('Stock 22.');
    expect((await ann.command('resume')).alt).toContain('Stock 22.');
  });

  test('a 500 for an answer that did arrive is not taken for a failure', async () => {
    const { ann, discord, board } = await openRoomWithBoard();
    discord.faults.push({ status: 500, afterAccepting: true });
    const press = ann.sendPress(board, board.buttonId('draw'));
    await discord.until(() => discord.refusals.length > 0 || (press.deferred && press.edits > 1));
    expect(discord.refusals.splice(0).filter(({ code }) => code !== 40060)).toEqual([]);
    await ann.press(board, 'draw');
    expect(board.alt).toContain('Stock 21.');
  });

  test.for([
    ['500 every time', 4, { status: 500 }],
    ['10062', 1, { status: 404, code: 10062 }],
    ['10003', 1, { status: 404, code: 10003 }],
    // After an HTTP response this may only mean that Discord has not read it yet.
    ['10015', way === 'worker' ? 4 : 1, { status: 404, code: 10015 }],
    ['50027', 1, { status: 401, code: 50027 }],
    ['50001 every time', 3, { status: 403, code: 50001 }],
    ['50013 every time', 3, { status: 403, code: 50013 }],
  ] as const)(
    'when Discord answers %s the move is kept, and the next press shows it',
    async ([name, times, fault]) => {
      const { ann, discord, board, nextWarning } = await openRoomWithBoard();
      discord.faults.push(...Array(times).fill(fault));
      const failed = ann.sendPress(board, board.buttonId('draw'));
      const warning = await nextWarning();
      expect(warning).toContain(name.split(' ')[0]);
      expect(warning).not.toContain(failed.token);
      expect(board.alt).toContain('Stock 23.');
      await ann.press(board, 'draw');
      expect(board.alt).toContain('Stock 22.');
    },
  );

  test('a board that reaches Discord late does not stay in place of a newer one', async () => {
    const { ann, discord, board } = await openRoomWithBoard();
    const draw = board.buttonId('draw');
    const held = Promise.withResolvers<null>();
    discord.faults.push({ until: held.promise });
    const slow = ann.sendPress(board, draw);
    await discord.until(() => discord.faults.length === 0);
    const resumed = await ann.command('resume');
    await ann.sendPress(resumed, resumed.buttonId('draw')).answer;
    held.resolve(null);
    await slow.answer;
    await discord.until(() => board.alt!.includes('Stock 21.'));
    expect(board.contents.files).toHaveLength(1);
  });

  test.for([
    [10015, 404],
    [50027, 401],
    [10003, 404],
  ] as const)(
    'when the edit that adds par fails with %i, the result is kept and Retry works',
    async ([code, status]) => {
      const { ann, discord, board, nextWarning, playAhead } = await openRoomWithBoard();
      const { moves } = solve(newGame({ variant: 'tripeaks', deal: 1 }));
      await playAhead(ann, board, moves.slice(0, -1));
      discord.faults.push({}, { status, code });
      await ann.press(board, moves.at(-1)!);
      expect(await nextWarning()).toContain(String(code));
      expect((await ann.dealAgain(board, 'retry')).alt).toContain('Stock 23.');
      expect((await ann.command('stats')).text).toContain('Won **1** of **1**');
    },
  );

  test('a board deleted as it is pressed is posted again, and one deleted later is resumed', async () => {
    const { ann, discord, board } = await openRoomWithBoard();
    const press = ann.sendPress(board, board.buttonId('draw'));
    board.deleted = true;
    const reposted = await press.answer;
    expect(discord.refusals.splice(0).map(({ code }) => code)).toEqual([10008]);
    expect([reposted.ephemeral, reposted.alt]).toEqual([
      false,
      expect.stringContaining('Stock 22.'),
    ]);
    reposted.deleted = true;
    const resumed = await ann.command('resume');
    await ann.press(resumed, 'draw');
    expect(resumed.alt).toContain('Stock 21.');
  });

  test('a daily whose message is gone is posted again in private', async () => {
    const { ann, discord } = await openRoom({ way });
    const board = await ann.beginDaily();
    await discord.untilCalm();
    const press = ann.sendPress(board, board.buttonId('draw'));
    board.deleted = true;
    expect((await press.answer).ephemeral).toBe(true);
    expect(discord.refusals.splice(0)).toHaveLength(1);
  });

  test('when the right to attach files goes unannounced, the picture gives way to text', async () => {
    const { ann, discord, board } = await openRoomWithBoard();
    Object.assign(discord.channel, { claimed: INVITED, permissions: INVITED & ~(1n << 15n) });
    await ann.press(board, 'draw');
    expect(discord.refusals.splice(0).map(({ code }) => code)).toEqual([50013]);
    expect(board.contents.files).toEqual([]);
    expect(board.text).toContain('Waste: ');
  });

  test('a name such as @everyone **x** stays text on a board, in a note and at a table', async () => {
    const { ann, bob, discord } = await openRoom({ way });
    ann.nickname = '@everyone **x**';
    const board = await ann.command('play', { deal: '1' });
    const table = await ann.command('table', {}, discord.newChannel(discord.guilds[1]));
    await bob.press(table, 'join');
    const notes = [await bob.press(board, 'draw'), await bob.press(table, 'draw')];
    for (const message of [board, table, ...notes]) {
      expect(message.text).toContain('\\@\u200beveryone \\*\\*x\\*\\*');
      expect(message.text).not.toContain('@everyone');
      expect(message.mayPing).toBe(false);
    }
  });
});
