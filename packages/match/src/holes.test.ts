import { fromRecord, view } from '@longrun/engine';
import { resultOf } from '@longrun/scoring';
import { expect, test } from 'vitest';
import { ADA, BO, CY, refusalOf, seat, START, take } from '../test/people.ts';
import { advance, dealRound, findNextChange, markHole, openRace, openRematch } from './index.ts';
import { openRound, openTable, viewMatch, weekClosesAt } from './index.ts';
import type { Actor, Match, Round } from './index.ts';

const KEY = { course: 'seaside', number: 4_503_599_627_370 } as const;
const GAMES = dealRound(KEY);
const CARDS = GAMES.map((game) => view(game).cardsLeft);
const ALL_CARDS = CARDS.reduce((sum, count) => sum + count);
const MINUTE_MS = 60_000;
const MARKS = { coach: { won: false, score: -4 }, par: { won: true, score: 2, exact: true } };

function begin(pace: 'live' | 'leisure' = 'live'): Match {
  return take(seat(openRound('m', ADA, KEY, { pace }, 0).match, BO), ADA, START).match;
}

function move(match: Match, actor: Actor, moves: string[], now = 0): Match {
  const { version = 0 } = viewMatch(match, actor, now);
  return take(match, actor, { type: 'move', version, moves }, now).match;
}

/** Plays the first legal move, until the player has no hole left or has reached `hole`. */
function playOn(start: Match, actor: Actor, now = 0, hole = Infinity): Match {
  for (let match = start; ;) {
    const { view: seen, result, round } = viewMatch(match, actor, now);
    if (result || round?.hole === hole) return match;
    match = move(match, actor, [seen?.legalMoves[0] ?? 'resign'], now);
  }
}

test('when a hole ends, the view is the next hole’s and the answer tells how it ended', () => {
  const drawn = move(begin(), ADA, ['draw']);
  const step = take(drawn, ADA, { type: 'move', version: 1, moves: ['resign'] });
  const seen = viewMatch(step.match, ADA, 0);
  expect(seen).toMatchObject({ version: 2, firstVersion: 2, view: view(GAMES[1]!) });
  expect(seen.result).toBeUndefined();
  expect(seen.round).toMatchObject({
    hole: 2,
    lastHole: { hole: 1, view: { status: 'lost' }, result: { won: false, score: -CARDS[0]! } },
    scorecard: { played: 1, strokes: CARDS[0] },
  });
  expect(seen.seats[0]).toMatchObject({
    ...{ hole: 2, cardsLeft: CARDS[1], moves: 2, finished: false },
    score: -CARDS[0]! - CARDS[1]!,
  });
  expect(viewMatch(step.match, BO, 0).view).toEqual(view(GAMES[0]!));
  expect(viewMatch(move(step.match, ADA, ['draw']), ADA, 0).round?.lastHole).toBeUndefined();
});

test('a request repeated across the end of a hole gives up no second hole', () => {
  const resign = { type: 'move', version: 0, moves: ['resign'] } as const;
  const first = take(begin(), ADA, resign);
  const again = take(first.match, ADA, resign);
  expect(again.match).toBe(first.match);
  expect(again.events).toEqual(first.events);
  expect(refusalOf(first.match, ADA, { ...resign, moves: ['draw'] })).toBe('stale-version');
  expect(refusalOf(move(first.match, ADA, ['draw']), ADA, resign)).toBe('stale-version');
});

test('one request cannot reach into the next hole, nor an undo back into the last', () => {
  const both = { type: 'move', version: 0, moves: ['resign', 'draw'] } as const;
  expect(refusalOf(begin(), ADA, both)).toBe('illegal-move');
  const undo = { type: 'move', version: 2, moves: ['undo'] } as const;
  expect(refusalOf(move(begin(), ADA, ['draw', 'resign']), ADA, undo)).toBe('illegal-move');
});

test('a round played out is placed by its total, and then shows its number and every hole', () => {
  const early = playOn(begin(), BO, 1000);
  expect(viewMatch(early, BO, 1000)).toMatchObject({ status: 'playing', result: {} });
  expect(JSON.stringify(viewMatch(early, BO, 1000))).not.toMatch(/"(deal|number|records?)"/);
  const { status, seats, round } = viewMatch(playOn(early, ADA, 2000), null, 2000);
  expect([status, round?.number]).toEqual(['over', KEY.number]);
  expect(seats.map(({ place, seconds }) => [place, seconds])).toEqual([
    [2, 2],
    [1, 1],
  ]);
  const games = seats[0]!.records!.map(fromRecord);
  expect(games.map(({ setup }) => setup)).toEqual(GAMES.map(({ setup }) => setup));
  expect(seats[0]!.results).toEqual(games.map(resultOf));
  expect(seats[0]!.score).toBe(games.reduce((sum, game) => sum + resultOf(game).score, 0));
});

test.each([
  ['live', 30 * MINUTE_MS],
  ['leisure', 24 * 60 * MINUTE_MS],
] as const)('at a %s deadline, the cards of unplayed holes count as strokes', (pace, deadline) => {
  const match = playOn(begin(pace), BO, 0, 2);
  const [first] = viewMatch(match, null, 0).seats[1]!.results!;
  expect(findNextChange(match)).toBe(deadline);
  const step = advance(match, deadline + 5);
  const strokes = ALL_CARDS - CARDS[0]! - first!.score;
  expect(viewMatch(step.match, null, deadline).seats).toMatchObject([
    { score: -ALL_CARDS, place: 2, hole: 9, finished: true },
    { score: -strokes, place: 1 },
  ]);
  expect(step.events).toEqual([{ type: 'finished-round', playerId: BO.id, strokes, at: deadline }]);
});

test('someone who leaves gives up every hole that is left', () => {
  const { match } = take(begin(), BO, { type: 'leave' });
  expect(viewMatch(match, null, 0).seats[1]).toMatchObject({ score: -ALL_CARDS, finished: true });
});

test('of a merged player’s two seats, the one on the later hole goes on', () => {
  const match = move(move(begin(), ADA, ['draw']), BO, ['draw', 'resign']);
  const merged = { ...ADA, formerIds: [BO.id] };
  expect(viewMatch(move(match, merged, ['draw']), merged, 0)).toMatchObject({
    ...{ you: 2, version: 3 },
    seats: [{ present: false, finished: true }, { hole: 2 }],
  });
});

test('a hole’s par and the coach’s strokes are shown only to those who have finished it', () => {
  const ahead = move(begin(), ADA, ['resign']) as Round;
  const marked = markHole(markHole(ahead, 1, MARKS, 0).match as Round, 2, MARKS, 0).match;
  const count = (match: Match, viewer: Actor | null) =>
    viewMatch(match, viewer, 0).round?.marks.filter(Boolean).length;
  expect([ADA, BO, null].map((viewer) => count(marked, viewer))).toEqual([1, 0, 0]);
  expect(viewMatch(marked, ADA, 0).round?.scorecard).toMatchObject({ coach: 4, par: -2 });
  expect(count(advance(marked, Infinity).match, null)).toBe(2);
});

test('a rematch is a round of the same seats from the first hole', () => {
  const over = advance(playOn(begin(), BO, 0, 2), 31 * MINUTE_MS).match as Round;
  const { match } = openRematch(over, 'n', BO, { ...KEY, number: 7 }, 0);
  expect(viewMatch(match, BO, 0)).toMatchObject({
    ...{ kind: 'round', status: 'waiting', round: { course: 'seaside', solo: false } },
    seats: [
      { name: 'Bo', wins: 1, hole: 1, results: [] },
      { name: 'Ada', wins: 0 },
    ],
  });
});

test('a round played alone starts at once, seats nobody else and has no deadline', () => {
  const { match } = openRound('m', ADA, KEY, { pace: 'live', solo: true }, 0);
  expect(viewMatch(match, ADA, 0)).toMatchObject({ status: 'playing', deadline: null });
  expect(refusalOf(match, BO, { type: 'join' })).toBe('already-started');
  expect(findNextChange(match)).toBeNull();
  expect(viewMatch(playOn(match, ADA), ADA, 0).status).toBe('over');
});

test('a weekly round keeps its deals secret until the week closes, and has no rematch', () => {
  const [week, closesAt] = ['1970-W02', weekClosesAt('1970-W02')];
  const { match } = openRound('m', ADA, KEY, { pace: 'leisure', week }, 0);
  const over = playOn(match, ADA);
  expect(viewMatch(over, ADA, closesAt - 1).status).toBe('over');
  expect(JSON.stringify(viewMatch(over, ADA, closesAt - 1))).not.toMatch(/"(deal|number)"/);
  expect(viewMatch(over, ADA, closesAt).round?.number).toBe(KEY.number);
  expect(refusalOf(over, ADA, { type: 'rematch', id: 'n' })).toBe('not-offered');
  expect(advance(match, closesAt).events).toMatchObject([{ strokes: ALL_CARDS, at: closesAt }]);
});

test.each([
  ['round', openRound('m', ADA, KEY, { pace: 'live' }, 0)],
  ['race', openRace('m', ADA, GAMES[0]!, { pace: 'live' }, 0)],
  ['table', openTable('m', ADA, GAMES[0]!, 0)],
])('in the lobby of a %s, a guest takes over from a host idle for two minutes', (_, opened) => {
  const lobby = take(seat(opened.match, BO), CY, { type: 'join' }, 1000).match;
  const [skip, due] = [{ type: 'skip' } as const, 1000 + 2 * MINUTE_MS];
  expect(viewMatch(lobby, CY, 1000).skippableAt).toBe(new Date(due).toISOString());
  expect(refusalOf(lobby, CY, skip, due - 1)).toBe('too-soon');
  expect(refusalOf(lobby, { id: 'stranger', name: '' }, skip, due)).toBe('not-seated');
  const taken = take(lobby, CY, skip, due).match;
  expect(refusalOf(taken, BO, skip, due)).toBe('too-soon');
  expect(refusalOf(taken, ADA, START, due)).toBe('not-host');
  const begun = take(taken, CY, START, due).match;
  expect(viewMatch(move(begun, CY, ['draw'], due), CY, due).version).toBe(1);
});
