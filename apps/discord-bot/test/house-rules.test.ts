import { cardLabel, isCard, legalMoves, newGame, play } from '@longrun/engine';
import { expect } from 'vitest';
import { openRoom, test } from './room.ts';

const ROWS = ['.#.#.#.#.#.#.#.#', '#.#.#.#.#.#.#.#.#'];
const HOUSE = { variant: 'golf', kings: 'dead', scoring: 'strokes', facedown: true };
const RULES = { layout: ROWS.join('\n'), faceDown: true, kings: 'dead', scoring: 'strokes' };

test('a game under house rules shows strokes, keeps its rules, and has records of its own', async () => {
  const { ann, readGame } = await openRoom();
  const board = await ann.command('play', { ...HOUSE, layout: ROWS.join(' / '), deal: '1' });
  expect((await readGame(board)).setup.rules).toEqual(RULES);
  expect(board.text).toMatch(/Strokes \*\*17\*\*.*Next card \*\*−1\*\*.*No card goes on a king/s);
  expect(board.alt).toContain('Strokes 17, run 0, 17 cards left.');
  expect(board.labels).toContain('Joker +3');
  await ann.press(board, 'joker');
  const card = legalMoves(await readGame(board)).find(isCard)!;
  expect(board.labels).toContain(`${cardLabel(card)} −1`);
  await ann.pressAll(board, [card, 'resign']);
  expect((await readGame(await ann.dealAgain(board, 'new'))).setup.rules).toEqual(RULES);
  expect((await ann.command('stats')).text).toMatch(
    /Golf \(own layout of 17 cards, face down, dead kings, Strokes scoring\).*Fewest strokes \*\*19 \(lost\)/s,
  );
});

test('tables, races and the rules take house rules', async () => {
  const { ann, readGame } = await openRoom();
  const table = await ann.command('table', { layout: ROWS.join('/') });
  expect((await readGame(table)).setup.rules).toEqual({ layout: RULES.layout });
  const race = await ann.command('race', { scoring: 'hogue', pace: 'leisure' });
  expect(race.text).toContain('House rules: Hogue scoring');
  const own = await ann.command('rules', { scoring: 'hogue' });
  expect(own.text).toMatch(/\+1, \+2, \+3….*\+15, \+15, \+30.*stock: −5/s);
});

test('a bad drawing is answered in private, by its row', async () => {
  const { ann } = await openRoom();
  const note = await ann.command('play', { layout: '#.#.#.#.#/#.##.#.#' });
  expect([note.ephemeral, note.text]).toEqual([
    true,
    expect.stringContaining('too close in row 2'),
  ]);
});

test('when more cards fit than a message has buttons for, the rest are a press away', async () => {
  const { ann, readGame } = await openRoom();
  const layout = '#.#.#.#.#.#.#.#.#.#//#.#.#.#.#.#.#.#.#.#';
  const board = await ann.command('play', { variant: 'golf', layout, deal: '1' });
  await ann.pressAll(board, ['joker', 'page1']);
  const last = play(newGame({ variant: 'golf', rules: { layout }, deal: 1 }), 'joker').board
    .tableau[19]!;
  await ann.press(board, last);
  expect((await readGame(board)).moves).toEqual(['joker', last]);
});
