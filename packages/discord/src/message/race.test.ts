import { newGame } from '@longrun/engine';
import { apply, openRace, viewMatch, type Action, type Match, type Step } from '@longrun/match';
import { expect, test } from 'vitest';
import type { OpenMatch } from '../api.ts';
import { buildPayload } from '../rest/payload.ts';
import { boardMessage } from './board.ts';
import { removalQuestion } from './questions.ts';
import { publicMessage } from './race.ts';

const people = Array.from({ length: 10 }, (_, n) => ({ id: `${n}`, name: '@'.repeat(32) }));
const host = people[0]!;
const game = newGame({ variant: 'golf-tripeaks', deal: 1 });
const take = (match: Match, actor: typeof host, action: Action) =>
  (apply(match, actor, action, 0) as Step).match;
const lobby = people.reduce(
  (match, person) => take(match, person, { type: 'join' }),
  openRace('KQM-XPD-RTV', host, game, { pace: 'leisure' }, 0).match,
);

test('ten racers with the longest names fit whole into a message without an embed', () => {
  const race = viewMatch(take(lobby, host, { type: 'start', countdownMs: 0 }), host, 0);
  for (const message of [publicMessage(race), boardMessage(race as OpenMatch)]) {
    expect(buildPayload(message, 'text', '').body.content).toContain(message.footer);
  }
});

test('the host is offered each of nine rivals to remove, five to a row', () => {
  const { buttons } = removalQuestion(viewMatch(lobby, host, 0));
  expect(buttons?.map((row) => row.length)).toEqual([5, 4]);
});
