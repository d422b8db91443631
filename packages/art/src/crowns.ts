// What the court wears. Small cards show these alone, without the figures.
import { engraved } from './figure.ts';
import { GOLD, IVORY } from './palette.ts';
import { beads, line, shape } from './svg.ts';

const BERET = 'M-25 54C-52 46-36 24-4 24 26 24 46 38 27 56Z';
const HUNTERS_CAP = 'M-26 54C-22 34 0 20 22 24Q32 38 27 56Z';

export function band(jewel: string): string {
  return (
    shape(GOLD, 'M-28 47Q0 41 28 47L27 58Q0 53-27 58Z') + beads(jewel, 5, 9.9, 'M-20 51Q0 48 21 51')
  );
}

export function archedCrown(velvet: string): string {
  return (
    shape(GOLD, 'M-28 48C-52 18-18 12 0 21 18 12 52 18 28 48Z') +
    shape(velvet, 'M-24 46C-42 22-16 18 0 26 16 18 42 22 24 46Z') +
    shape(
      GOLD,
      'M-27 48-28 38-20 42-14 34-5 42-3 21Q-9 16-2 13V11H-5V7H-2V4H2V7H5V11H2V13Q9 16 3 21L5 42 14 34 20 42 28 38 27 48Z',
    ) +
    band(velvet)
  );
}

export function queensCrown(jewel: string): string {
  return (
    shape(
      GOLD,
      'M-21 48-31 24Q-22 34-17 35-18 26-14 19-11 31-6 33-7 22 0 13 7 22 6 33 11 31 14 19 18 26 17 35 22 34 31 24L21 48Q0 41-21 48ZM-23 42Q0 35 23 42',
    ) + line(jewel, 6, 'M-32 22h.1M-14 17h.1M0 11h.1M14 17h.1M32 22h.1M0 29v1')
  );
}

export function jacksCap(felt: string, hunter = false): string {
  const brim = hunter
    ? 'M-42 58Q-10 52 32 42L29 60Q0 55-42 58Z'
    : 'M-27 49Q0 42 28 51L27 60Q0 52-26 58Z';
  return (
    shape(felt, hunter ? HUNTERS_CAP : BERET) +
    engraved(
      IVORY,
      'M14 50C6 24 26 10 48 20Q42 21 40 25 47 27 49 33 41 30 36 34 40 36 40 41 26 36 14 50',
      'M14 50Q20 26 36 21',
    ) +
    shape(GOLD, brim) +
    line(felt, 6, 'M15 52h.1')
  );
}
