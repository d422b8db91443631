import type { Suit } from '@longrun/engine';
import { queensCrown } from './crowns.ts';
import { engraved, head, held, lips } from './figure.ts';
import { GOLD, IVORY, OLD_GOLD, RED, type CourtColours } from './palette.ts';
import { suitMarks } from './suits.ts';
import { beads, line, paired, shape } from './svg.ts';

const HAIR = { C: '#5a4039', D: '#9a4a2a', H: '#dc9c48', S: '#555070' };
const NECKLACE = 'M-12 123Q1 144 15 122';

/** A tulip, a fan, a rose or a lily. */
function drawHeldThing(suit: Suit, trim: string): string {
  const stem = shape(
    '#5c9468',
    'M-1 14V-72H1V14ZM0-24Q-17-28-18-46-2-42 0-24M0-34Q14-38 15-53 2-49 0-34',
  );
  switch (suit) {
    case 'C':
      return (
        stem +
        shape(OLD_GOLD, 'M-9-80Q-7-94 0-99 7-94 9-80Z') +
        shape(GOLD, paired('M0-66C-16-66-11-84-13-95Q0-90 0-76Z'))
      );
    case 'D':
      return (
        shape(trim, 'M0-6-24-52Q0-76 24-52Z') +
        shape(IVORY, 'M0-6-17-39Q0-54 17-39ZM0-6-9-44M0-6V-46M0-6 9-44') +
        beads(GOLD, 4, 7.5, 'M-15-51Q0-61 16-51')
      );
    case 'H':
      return (
        stem +
        engraved(
          RED,
          'M-8-92C-6-101 7-101 9-92 19-91 20-79 13-75 14-64 2-62-1-67-8-61-18-68-14-76-21-82-17-92-8-92Z',
          'M-8-92Q2-94 9-86M9-92Q13-82 6-75M13-75Q4-70-4-74M-1-67Q-10-73-9-82M-14-76Q-11-88-2-88 6-86 4-80-1-76-4-81',
        )
      );
    case 'S':
      return (
        stem +
        shape(IVORY, 'M0-70C-10-84-8-96 0-106 8-96 10-84 0-70') +
        shape(IVORY, paired('M0-68C-4-82-13-80-17-76-21-94 0-96 0-68')) +
        shape(GOLD, 'M-5-72H5V-67H-5Z')
      );
  }
}

function laceCollar(hair: string): string {
  const lace = 'M0 150L-30 134-45 110Q-52 102-44 98-47 88-38 88-37 79-29 84L0 100Z';
  return (
    engraved(IVORY, paired(lace), paired('M-44 98L-16 128M-38 88L-10 124')) +
    beads(OLD_GOLD, 3, 9.5, paired('M-44 104Q-41 94-33 87')) +
    shape(hair, 'M-20 100C-38 90-36 40 0 40S42 90 22 100Z')
  );
}

function longHair(hair: string): string {
  return engraved(
    hair,
    'M0 40C-36 40-30 76-35 94S-34 116-42 136H46C36 116 42 110 37 94S38 40 0 40Z',
    'M30 80C29 100 36 108 34 130M22 102Q28 112 26 126M-28 90C-31 104-27 112-32 130M-20 106Q-20 116-23 126',
  );
}

export function queen(suit: Suit, { robe, trim, skin }: CourtColours): string {
  const hair = HAIR[suit];
  return [
    suit === 'S' || suit === 'D' ? laceCollar(hair) : longHair(hair),
    shape(robe, paired('M-30 132C-58 122-82 148-71 165L-78 186-30 186Z')),
    line(GOLD, 2, paired('M-50 135Q-66 146-62 163M-42 138Q-52 150-50 165M-69 166Q-54 172-39 168')),
    shape(robe, 'M-36 132H36Q42 160 34 186H-34Q-42 160-36 132Z'),
    shape(GOLD, 'M-29 146H29L19 186H-19Z'),
    shape(trim, 'M-25 146H25L15 186H-15Z'),
    shape(GOLD, 'M-38 132C-32 166 32 166 38 132L30 130H-30Z'),
    shape(skin, 'M-9 100C-7 122-10 125-31 131-24 157 24 157 31 131 14 125 10 122 13 96Z'),
    beads(OLD_GOLD, 5, 4.4, NECKLACE),
    beads(IVORY, 3.4, 4.4, NECKLACE),
    suitMarks(suit, GOLD, 18, [0, 172]),
    head(skin),
    lips(98),
    engraved(
      hair,
      'M-4 52Q-12 62-24 66L-25 82C-36 56-22 40 0 40 28 40 36 64 24 90Q24 68 14 62-1 58-4 52Z',
      'M4 50Q24 56 27 72M-10 50Q-18 58-26 61',
    ),
    shape(GOLD, 'M24 90Q17 102 24 103 31 102 24 90'),
    queensCrown(robe),
    held(skin, drawHeldThing(suit, trim)),
  ].join('');
}
