import { DECK } from '@longrun/engine';
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { openRoom, test } from './room.ts';

const WORDS = 'draw joker undo resign hint rules retry new share join leave skip'.split(' ');
const anyText = fc.string({ unit: 'binary', maxLength: 40 });
const oddPart = fc.oneof(
  anyText,
  fc.constantFrom(
    '',
    '-1',
    '00',
    '1e3',
    '9'.repeat(30),
    '__proto__',
    'constructor',
    "' OR 1=1 --",
    '7h',
    'draw\n',
  ),
);

/** Ids that are whole, or have one part replaced. */
function buttonIds(matchId: string, version: string): fc.Arbitrary<string> {
  const action = fc.oneof(
    { arbitrary: fc.constantFrom(...WORDS), weight: 4 },
    fc.constantFrom(...DECK),
  );
  return fc
    .tuple(action, fc.integer({ min: 0, max: 11 }), oddPart)
    .map(([word, place, odd]) =>
      ['m1', matchId, version, word].map((part, at) => (at === place ? odd : part)).join(':'),
    );
}

test.for(['play', 'table', 'daily'])(
  'forged buttons on a %s board get an answer each, and never a fault',
  async (command) => {
    const { ann, bob, discord, readGame } = await openRoom();
    // Text boards, which spare the test a hundred pictures.
    discord.channel.permissions = 0n;
    const board = await (command === 'daily' ? ann.beginDaily() : ann.command(command));
    const ids = await fc.sample(fc.tuple(buttonIds('ID', 'VERSION'), fc.boolean()), {
      seed: command.length,
      numRuns: 60,
    });
    const met = new Set<string>();
    for (const [pattern, byOwner] of ids) {
      const [, matchId, version] = board.buttons[0]!.id.split(':');
      const id = pattern.replace('ID', matchId!).replace('VERSION', version!);
      const before = await readGame(board);
      const answer = await (byOwner ? ann : bob).pressId(board, id);
      expect(answer.text).not.toMatch(/went wrong|undefined|NaN|\[object/);
      const mayChange = answer === board && (byOwner || command === 'table');
      if (!mayChange) expect(await readGame(board)).toEqual(before);
      met.add(
        answer === board
          ? 'board'
          : /not know that button/.test(answer.text)
            ? 'unknown button'
            : 'refusal',
      );
    }
    expect([...met].sort()).toEqual(['board', 'refusal', 'unknown button']);
  },
);

test('any text given as a deal starts that deal or gets a private reason', async () => {
  const { ann, discord } = await openRoom();
  discord.channel.permissions = 0n;
  const texts = fc.oneof(oddPart, fc.stringMatching(/^[#\d ,.e-]{1,20}$/));
  const deals = await fc.sample(
    texts.filter(({ length }) => length > 0 && length <= 64),
    {
      seed: 5,
      numRuns: 40,
    },
  );
  for (const deal of deals) {
    const answer = await ann.command('play', { deal });
    expect(answer.text).toMatch(answer.ephemeral ? /A deal is a whole number/ : /Deal [1-9]\d* /);
  }
});

test('any text given as a link code gets a private reason', async () => {
  const { ann } = await openRoom();
  const texts = fc.oneof(oddPart, fc.constantFrom('..', '/', '?', '%', 'AAAA-AAAA'));
  for (const code of await fc.sample(
    texts.filter(({ length }) => length > 0 && length <= 64),
    { seed: 5, numRuns: 20 },
  )) {
    const { ephemeral, text } = await ann.command('link', { code });
    expect([ephemeral, text]).toEqual([true, expect.stringMatching(/not a code|code is wrong/)]);
  }
});
