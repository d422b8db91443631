import type { Suit } from '@longrun/engine';
import { archedCrown, band } from './crowns.ts';
import { engraved, head, held, lips, SHOULDERS } from './figure.ts';
import { GOLD, IVORY, NAVY, STEEL, type CourtColours } from './palette.ts';
import { suitMarks } from './suits.ts';
import { beads, flat, paired, shape } from './svg.ts';

const HAIR = { C: '#6b5249', D: '#f4eee0', H: '#c98441', S: '#e6e7ec' };

/** Each goes on from the right cheek round to the left one. */
const BEARDS = {
  C: 'C27 102 14 120-4 132-19 118-27 102-24 84M-4 112V125M-12 110-10 117M5 110 3 117',
  D: 'C28 104 24 126 10 140Q0 136-4 126-8 136-16 140C-26 126-27 104-24 84M-4 112V126M-15 110V130M8 110 9 130',
  H: 'C28 104 18 127-4 127S-28 104-24 84M-4 112V122M-13 110-11 119M6 110 4 120M15 106 12 116',
  S: 'C28 106 18 130-4 146-22 130-28 106-24 84M-4 112V137M-14 110-10 129M6 110 2 130M15 107 12 120',
};

function pointedCrown(velvet: string): string {
  const points =
    'M-27 48-38 22Q-30 35-22 37-18 31-18 20-14 33-9 36-2 29 0 15 2 29 9 36 14 33 18 20 18 31 22 37 30 35 38 22L27 48Z';
  const pearls =
    paired('M-38 24Q-45 18-40 14-33 16-38 24M-18 22Q-24 15-19 11-12 15-18 22') +
    'M0 18Q-8 11 0 5 8 11 0 18';
  return (
    shape(velvet, 'M-26 46C-30 18 30 18 26 46Z') +
    shape(GOLD, points) +
    shape(IVORY, pearls) +
    band(velvet)
  );
}

function drawHeldThing(suit: Suit, velvet: string): string {
  if (suit === 'S') {
    return (
      shape(STEEL, 'M-6-16V-102L0-116 6-102V-16ZM0-20V-100') +
      shape(GOLD, 'M-17-23Q0-16 17-23V-16L3-12V13Q9 20 0 21-9 20-3 13V-12L-17-16Z')
    );
  }
  if (suit === 'D') {
    return (
      shape(STEEL, 'M0-91Q-9-91-13-101C-25-91-25-75-13-65Q-9-78 0-78L14-85Z') +
      shape(GOLD, 'M-2 22V-98L-4-102 0-114 4-102 2-98V22Z')
    );
  }
  const sceptre = 'M-2 22V-64Q-9-68-2-72V-82H2V-72Q9-68 2-64V22Z';
  const orb = 'M0-80A13 13 0 0 1 0-106 13 13 0 0 1 0-80M-3-106 0-113 3-106';
  return shape(GOLD, sceptre + orb) + suitMarks(suit, velvet, 16, [0, -93]);
}

export function king(suit: Suit, { robe, trim, skin }: CourtColours): string {
  const hair = HAIR[suit];
  const ermineTails = ['-32 126', '-29 143', '-43 139', '-54 132'].map(
    (at) => `M${at}q-4 8 0 8t0-8`,
  );
  return [
    shape(robe, SHOULDERS),
    shape(trim, 'M-26 120H26V186H-26Z'),
    beads(GOLD, 5, 5, 'M-24 138Q0 172 24 138'),
    shape(
      GOLD,
      paired('M-20 186L-20 150-37 150-31 186Z') + 'M0 155A13 13 0 0 0 0 181 13 13 0 0 0 0 155',
    ),
    suitMarks(suit, robe, 16, [0, 168]),
    beads(robe, 3, 7, paired('M-27 164L-25 181')),
    shape(IVORY, paired('M-16 114C-44 118-63 128-71 146Q-46 162-20 156-24 136-16 114Z')),
    flat(NAVY, ermineTails.join('') + ermineTails.join('').replaceAll('M-', 'M')),
    engraved(
      hair,
      'M-24 54C-36 66-29 84-35 98-41 112-28 122-18 114H20C32 124 46 112 39 98 33 84 38 66 26 54Z',
      'M28 66C32 80 27 88 33 102Q35 112 27 110M-27 92Q-35 108-27 111',
    ),
    head(skin),
    shape(hair, `M-24 84Q-19 100-5 96C10 100 21 94 24 78${BEARDS[suit]}`),
    lips(101),
    shape(hair, 'M-5 94C-12 90-16 99-26 96-21 106-9 103-5 98 0 103 13 106 19 96 9 99 3 90-5 94Z'),
    suit === 'S' || suit === 'D' ? pointedCrown(robe) : archedCrown(robe),
    held(skin, drawHeldThing(suit, robe)),
  ].join('');
}
