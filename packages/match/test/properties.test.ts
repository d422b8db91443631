// Random people do random things at random times, and what must always hold is checked after each.
import { DECK, isCard, newGame, view } from '@longrun/engine';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { advance, apply, erasePlayers, findNextChange, findStatus } from '../src/index.ts';
import { findVisiblePlay, fromMatchRecord, MAX_SEATS, openOwn, openRace } from '../src/index.ts';
import { dealRound, isRace, isSecret, openRound } from '../src/index.ts';
import { openTable, toMatchRecord, viewMatch } from '../src/index.ts';
import type { Action, Actor, Match, Step } from '../src/index.ts';
import { crowd } from './people.ts';

const PEOPLE = crowd(12);
const HOST = PEOPLE[0]!;
const DEAL = 7_654_321_987;
const game = newGame({ variant: 'tripeaks', deal: DEAL, undo: false });
const ROUND = { course: 'garden', number: DEAL } as const;
const HOLE_DEALS = dealRound(ROUND).map(({ setup }) => setup.deal);
const par = { won: true, score: 1000, exact: true };

const OPENINGS = {
  solo: openOwn('m', HOST, game, { kind: 'solo', source: 'random' }, 0),
  daily: openOwn('m', HOST, game, { kind: 'daily', date: '1970-01-01', closesAt: 9e6, par }, 0),
  table: openTable('m', HOST, game, 0),
  'live race': openRace('m', HOST, game, { pace: 'live' }, 0),
  'race at leisure': openRace('m', HOST, game, { pace: 'leisure' }, 0),
  'live round': openRound('m', HOST, ROUND, { pace: 'live' }, 0),
  'round at leisure': openRound('m', HOST, ROUND, { pace: 'leisure' }, 0),
  'weekly round': openRound('m', HOST, ROUND, { pace: 'leisure', week: '1970-W01' }, 0),
};

const WEIGHTS = {
  move: 30,
  join: 6,
  start: 3,
  wild: 3,
  stale: 2,
  resign: 1,
  leave: 1,
  skip: 1,
  hint: 1,
  deal: 1,
  remove: 1,
  coach: 1,
  erase: 1,
};

const deed = fc.record({
  kind: fc.constantFrom(
    ...Object.entries(WEIGHTS).flatMap(([kind, n]) => Array<string>(n).fill(kind)),
  ),
  who: fc.oneof({ arbitrary: fc.nat(1), weight: 3 }, { arbitrary: fc.nat(11), weight: 1 }),
  pick: fc.nat(99),
  wait: fc.oneof(
    { arbitrary: fc.nat(4000), weight: 60 },
    { arbitrary: fc.constantFrom(13e4, 9e7), weight: 1 },
  ),
});

function chooseAction(match: Match, actor: Actor, kind: string, pick: number, now: number): Action {
  const { version = 0, view: seen } = viewMatch(match, actor, now);
  const legal = seen?.legalMoves[pick % seen.legalMoves.length] ?? 'draw';
  const actions: Record<string, Action> = {
    move: { type: 'move', version, moves: [legal] },
    wild: { type: 'move', version, moves: [legal, DECK[pick % 52]!] },
    stale: { type: 'move', version: Math.max(0, version - 1), moves: [legal] },
    resign: { type: 'move', version, moves: ['resign'] },
    start: { type: 'start', countdownMs: pick * 30 },
    deal: { type: 'deal', version, deal: pick % 2 ? 'retry' : pick + 1 },
    remove: { type: 'remove', seat: pick % 5 },
    coach: { type: 'seat-coach', strength: 'steady', name: 'Coach' },
  };
  return actions[kind] ?? ({ type: kind } as Action);
}

function checkSecrets(match: Match, viewer: Actor | null, now: number): void {
  // The viewer has seen the hole that they have just ended.
  const text = JSON.stringify(viewMatch(match, viewer, now), (key, value) =>
    key === 'lastHole' && viewer ? undefined : value,
  );
  expect(text).not.toContain('id-of-');
  if (findStatus(match) === 'over' && !isSecret(match, now)) return;
  const play = findVisiblePlay(match, viewer, now);
  const seen = play && view(play.game);
  const known = new Set<unknown>(
    seen ? [...seen.wastePile, ...seen.tableau.map((s) => s.card)] : [],
  );
  expect(DECK.filter((card) => text.includes(`"${card}"`) && !known.has(card))).toEqual([]);
  expect([DEAL, ...HOLE_DEALS].filter((deal) => text.includes(String(deal)))).toEqual([]);
  if (isRace(match) && viewer === null) expect(play).toBeNull();
}

function checkSeats(match: Match, now: number): void {
  const { seats, turn, score, status } = viewMatch(match, null, now);
  const present = seats.filter((seat) => seat.present);
  expect(present.length).toBeLessThanOrEqual(MAX_SEATS);
  expect(new Set(seats.map(({ seat }) => seat)).size).toBe(seats.length);
  expect(seats.filter(({ host }) => host)).toHaveLength(Number(present.some((s) => !s.coach)));
  expect(seats.every(({ place }) => (place !== null) === (status === 'over'))).toBe(true);
  for (const { hole, results, finished } of match.kind === 'round' ? seats : []) {
    expect(results).toHaveLength(finished ? 9 : hole! - 1);
  }
  if (match.kind !== 'table') return;
  expect(present.map(({ seat }) => seat).includes(turn!) || present.length === 0).toBe(true);
  expect(seats.reduce((sum, seat) => sum + seat.score, 0)).toBeLessThanOrEqual(score?.total ?? 0);
}

test.each(Object.entries(OPENINGS))(
  'a %s holds together whatever is done to it',
  async (_, opening) => {
    let cardsPlayed = 0;
    const property = fc.property(fc.array(deed, { minLength: 60, maxLength: 120 }), (deeds) => {
      let [match, now] = [opening.match, 0];
      const finished = new Set<string>();
      const follow = (step: Step): void => {
        if (step.match !== match) expect(step.match.revision).toBe(match.revision + 1);
        for (const event of step.events) {
          if (event.type !== 'finished' && event.type !== 'finished-round') continue;
          const key = `${event.playerId} ${'play' in event ? event.play.firstVersion : 0}`;
          expect(finished.has(key)).toBe(false);
          finished.add(key);
        }
        if (isRace(match) && match.over) expect(findStatus(step.match)).toBe('over');
        match = step.match;
      };
      for (const { kind, who, pick, wait } of deeds) {
        const actor = PEOPLE[who]!;
        const due = findNextChange(match) ?? Infinity;
        const advanced = advance(match, (now += wait));
        expect(advanced.match !== match).toBe(now >= due);
        follow(advanced);
        if (kind === 'erase') {
          const step = erasePlayers(match, [actor.id], now);
          if (!step) break;
          expect(JSON.stringify(toMatchRecord(step.match))).not.toContain(`"${actor.id}"`);
          follow(step);
          continue;
        }
        const action = chooseAction(match, actor, kind, pick, now);
        const step = apply(match, actor, action, now);
        if ('refusal' in step) continue;
        follow(step);
        if (action.type === 'move') {
          expect(viewMatch(match, actor, now).version).toBe(action.version + action.moves.length);
          cardsPlayed += action.moves.filter((move) => isCard(move as 'draw')).length;
          expect(apply(match, actor, action, now)).toMatchObject({
            match: { revision: match.revision },
          });
        }
        checkSeats(match, now);
        for (const viewer of [null, actor, PEOPLE[1]!]) checkSecrets(match, viewer, now);
      }
      expect(fromMatchRecord(JSON.parse(JSON.stringify(toMatchRecord(match))))).toEqual(match);
    });
    await fc.assert(property, {
      seed: 20_261_225,
      numRuns: opening.match.kind === 'round' ? 30 : 60,
    });
    expect(cardsPlayed).toBeGreaterThan(60);
  },
);
