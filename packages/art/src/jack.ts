import type { Suit } from '@longrun/engine';
import { jacksCap } from './crowns.ts';
import { engraved, head, held, SHOULDERS } from './figure.ts';
import { GOLD, IVORY, NAVY, STEEL, type CourtColours } from './palette.ts';
import { suitMarks } from './suits.ts';
import { beads, line, paired, shape } from './svg.ts';

const HAIR = { C: '#5a4039', D: '#5f463d', H: '#8a5330', S: '#c98b48' };

const FLAT_COLLAR = 'M-12 114Q0 126 15 112L29 126 14 141 0 124-12 141-26 126Z';
const RUFF =
  'M-14 112H16Q34 112 31 121 32 131 21 130 18 138 9 134 1 141-6 134-15 138-18 130-30 131-28 121-31 112-14 112ZM21 130 14 121M9 134 6 124M-6 134-4 124M-18 130-12 121';

/** A bow, a banner, an arrow or a spear. */
function drawHeldThing(suit: Suit, robe: string, trim: string): string {
  const pole = shape(GOLD, 'M-2 22V-92H2V22Z');
  switch (suit) {
    case 'C':
      return (
        line(NAVY, 0.8, 'M-7-96-17 22') +
        shape('#c98441', 'M-10-106Q-2-104-3-94C22-60 4-30 3 0V22H-3V0C-3-30 15-60-7-93Z')
      );
    case 'D':
      return (
        shape(robe, 'M0-88H-21V-46L-11-56 0-46Z') +
        pole +
        shape(STEEL, 'M0-90-5-98 0-114 5-98Z') +
        line(GOLD, 2, 'M-11-80-16-72-11-64-6-72Z')
      );
    case 'H':
      return (
        shape(robe, paired('M0-32L-8-24-8-50 0-60ZM0-41L-8-33M0-50L-8-42')) +
        pole +
        shape(STEEL, 'M0-110-9-84 0-90 9-84ZM0-90V-108')
      );
    case 'S':
      return (
        pole +
        shape(STEEL, 'M0-84C-14-94-4-104 0-116 4-104 14-94 0-84V-106') +
        shape(trim, 'M-3-84H3L7-68H-7Z')
      );
  }
}

export function jack(suit: Suit, { robe, trim, skin }: CourtColours): string {
  const hair = HAIR[suit];
  const hunter = suit === 'H' || suit === 'C';
  return [
    shape(trim, SHOULDERS),
    line(GOLD, 3, paired('M-49 136Q-54 156-50 185M-58 142Q-66 160-63 185')),
    shape(robe, 'M-42 127-20 120H20L42 127Q34 156 38 186H-38Q-34 156-42 127Z'),
    beads(GOLD, 4, 8, 'M0 143V153M0 181h1'),
    shape(GOLD, 'M28 122 41 126Q14 168-24 186H-38V180Q4 160 28 122Z'),
    suitMarks(suit, IVORY, 17, [22, 171]),
    engraved(
      hair,
      'M-24 54C-33 66-28 80-33 92-36 104-24 108-16 102H20C30 112 44 102 38 90 33 80 36 66 26 54Z',
      'M28 68C30 80 28 84 32 94Q33 102 26 100',
    ),
    shape(skin, 'M-10 100V126H14V96Z'),
    shape(IVORY, hunter ? RUFF : FLAT_COLLAR),
    head(skin),
    line('#a5362c', 1.6, 'M-11 99Q-4 102 4 98M-6 104H-2'),
    shape(hair, 'M-25 56V64Q-12 63-6 58 4 63 18 61 21 76 24 84L28 56Z'),
    jacksCap(robe, hunter),
    held(skin, drawHeldThing(suit, robe, trim)),
  ].join('');
}
