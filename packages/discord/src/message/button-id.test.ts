import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatButtonId, parseButtonId } from './button-id.ts';

const WRITTEN = [
  'm1:abcdefgh-_12:7:draw',
  'm1:KQM-XPD-RTV:0:TH',
  'q1:3f1c9a52-6b0e-4d7a-9c41-8e2f5a7b1d03:999999999:resign:yes',
  'd1:golf-tripeaks:2026-03-28:play',
  'l1:400000000000000001:unlink',
  'f1:400000000000000001:no',
  'r1:KQM-XPD-RTV:rematch',
  's1:KQM-XPD-RTV:12',
  't1:golf',
  'm1:KQM-XPD-RTV:41:next',
  'c1:seaside',
  'w1:offer',
  'w1:2026-W53:play',
  'w1:2027-W01:board',
];

test.for(WRITTEN)('the id %s of a posted button keeps its meaning', (id) => {
  expect(formatButtonId(parseButtonId(id)!)).toBe(id);
});

test('any text is either no button, or exactly the id that it would be written as', async () => {
  const odd = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('', '-1', '00', '1e3', '__proto__', '7h', 'draw\n', 'yes'),
  );
  const property = fc.property(fc.constantFrom(...WRITTEN), fc.nat(4), odd, (id, place, part) => {
    const text = id.split(':').toSpliced(place, 1, part).join(':');
    const button = parseButtonId(text);
    return button === null || formatButtonId(button) === text;
  });
  await fc.assert(property, { seed: 5, numRuns: 3000 });
  expect(parseButtonId(`m1:abcdefgh-_12:7:${'A'.repeat(1_000_000)}`)).toBeNull();
});

test('a puzzle’s button carries its day and its moves, and anything else is no button', () => {
  expect(parseButtonId('z1:2026-12-25:7HdTD:draw')).toEqual({
    to: 'puzzle',
    date: '2026-12-25',
    moves: ['7H', 'draw', 'TD'],
    action: 'draw',
  });
  for (const rest of ['7H1X:draw', '7:draw', '7H:joker', '7H:'])
    expect(parseButtonId(`z1:2026-12-25:${rest}`)).toBeNull();
});
