import type { BadgeId } from './badges.ts';

export interface Emblem {
  readonly ground: string;
  /** A line drawing, 24 units square. */
  readonly path: string;
  /** How far up its family it is, shown as pips. */
  readonly pips: number;
}

const [GREEN, RED, BLUE, PLUM, TEAL] = ['#14513f', '#8f2722', '#23406e', '#582c5e', '#125561'];

const SUN = 'M2 18h20M6.5 18a5.5 5.5 0 0 1 11 0M12 5v3.5M3.8 9.3l2.4 2.4m14-2.4-2.4 2.4';
const STAR = 'm12 3 2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L12 17.1l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z';
const STEPS = 'M3 13h6v8H3zm6 4h6V8.5H9V13m6-.5h6V4h-6v4.5';
const FLAME =
  'M12 2.5c1 4.5 6.5 6.5 6.5 12a6.5 6.5 0 0 1-13 0c0-2.5 1-4 2.5-5.5.3 1.5 1 2.3 1.8 2.5C9.3 8 10 5 12 2.5z';
const FAN = 'M8.5 4h7v15h-7zm0 2.5L2 8.5l3.8 12L10 19m5.5-12.5 6.5 2-3.8 12L14 19';
const FLAG =
  'M10 18V3l9 3.5-9 3.5m-3 5.7c-2 .4-3.5 1.3-3.5 2.3 0 1.7 3.8 3 8.5 3s8.5-1.3 8.5-3c0-1.5-3-2.7-7-3';

function draw(ground: string, path: string, pips = 1): Emblem {
  return { ground, path, pips };
}

export const EMBLEMS: Readonly<Record<BadgeId, Emblem>> = {
  'first-win': draw(GREEN, 'M3 21 12 9l9 12zm9-12V2.5l5.5 2-5.5 2M8.5 14l2 2 1.5-1.5 1.5 1.5 2-2'),
  'ten-wins': draw(GREEN, 'M1.5 19 6 10l3 5 3-10 3 10 3-5 4.5 9z', 2),
  'hundred-wins': draw(GREEN, 'M5 17 3 7l5.5 4.5L12 4l3.5 7.5L21 7l-2 10zm0 3.5h14', 3),
  'no-net': draw(GREEN, 'M4 21 15 9m-8 8.5C5 9 12 3.5 20.5 3.5 20.5 12 15.5 19 7 17.5zm4-4.2h7', 0),
  'short-run': draw(RED, STEPS),
  'middle-run': draw(RED, 'm3 6 6 6-6 6M9 6l6 6-6 6m6-12 6 6-6 6', 2),
  'long-run': draw(RED, 'M13.5 2.5 5 13.5h6l-1 8 9-11.5h-6.5z', 3),
  'short-streak': draw(RED, FLAME),
  'long-streak': draw(RED, `${FLAME}M12 21c-3.5-1.5-2.5-4.5 0-6.5 2.5 2 3.5 5 0 6.5`, 2),
  'near-par': draw(BLUE, 'M20.5 10.5a8.7 8.7 0 1 1-7-7m3 9a4.5 4.5 0 1 1-5-5m.5 4.5 9-9m-3 0v3h3'),
  par: draw(BLUE, 'M7 4h10l4.5 5.5L12 21 2.5 9.5zM2.5 9.5h19M10 4 8 9.5 12 21l4-11.5L14 4', 2),
  coach: draw(BLUE, 'm12 4.5 10 5-10 5-10-5zM6 11.5V17c3 3 9 3 12 0v-5.5m4-2V16', 0),
  'first-daily': draw(TEAL, SUN),
  'daily-week': draw(TEAL, 'M4 5.5h16v15H4zM4 10h16M8 3v4m8-4v4m-7.5 8 2.5 2.5 4.5-4.5', 2),
  'many-dailies': draw(
    TEAL,
    'M12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM12 2v2.5m0 15V22M2 12h2.5m15 0H22M5 5l1.7 1.7m10.6 10.6L19 19M5 19l1.7-1.7M17.3 6.7 19 5',
    3,
  ),
  'some-games': draw(PLUM, FAN),
  'every-game': draw(
    PLUM,
    'M12 2.5c3 4.5 8 6.5 8 10.5 0 4-5.5 5-7.3 2L14.5 21h-5l1.8-6C9.5 18 4 17 4 13c0-4 5-6 8-10.5z',
    2,
  ),
  'first-round': draw(GREEN, FLAG),
  'every-course': draw(
    GREEN,
    'm3 6.5 6-2.5 6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5m6-11V20',
    2,
  ),
  'first-challenge': draw(PLUM, STAR),
  'many-challenges': draw(
    PLUM,
    'M7 3.5h10V10a5 5 0 0 1-10 0zm0 2H3c0 4 1.5 5.5 4.2 6M17 5.5h4c0 4-1.5 5.5-4.2 6M12 15v5m-4 .5h8',
    2,
  ),
};
