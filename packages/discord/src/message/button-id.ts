// What a button means. Messages outlive the process, so these forms are a stored format.
import { DECK, type Move, type VariantId } from '@longrun/engine';
import { findCourse, isWeek, type CourseId } from '@longrun/match';
import { DAILY_VARIANTS } from '@longrun/solver';
import { formatPuzzleButton, parsePuzzleButton, type PuzzleButton } from './puzzle-button.ts';

const ENDINGS = ['resign', 'retry', 'new'] as const;
const OTHERS = ['hint', 'rules', 'share', 'join', 'leave', 'skip', 'next', 'until'] as const;
/** Forty cards can be playable after a joker, which is three pages of buttons. */
export const PAGES = ['page0', 'page1', 'page2'] as const;
const ACTIONS: readonly Action[] = [
  ...DECK,
  'draw',
  'joker',
  'undo',
  ...ENDINGS,
  ...OTHERS,
  ...PAGES,
];
const MATCH_ACTIONS = ['join', 'leave', 'start', 'coach', 'remove', 'board', 'rematch'] as const;
const CHALLENGE_ACTIONS = ['play', 'way', 'list'] as const;
const LINK_CHOICES = ['show', 'hide', 'unlink', 'yes', 'no'] as const;

/** What gives up the game in hand. */
export type Ending = (typeof ENDINGS)[number];
export type Action = Move | Ending | (typeof OTHERS | typeof PAGES)[number];

export interface BoardButton {
  readonly to: 'board';
  readonly id: string;
  readonly version: number;
  readonly action: Action;
}

export interface EndingButton {
  readonly to: 'ending';
  readonly id: string;
  readonly version: number;
  readonly action: Ending;
  readonly confirmed: boolean;
}

export interface DailyButton {
  readonly to: 'daily';
  readonly variant: VariantId;
  readonly date: string;
}

export interface LinkButton {
  readonly to: 'link';
  readonly userId: string;
  /** `unlink` asks, and `yes` or `no` answers. */
  readonly choice: (typeof LINK_CHOICES)[number];
}

export interface ForgetButton {
  readonly to: 'forget';
  readonly userId: string;
  readonly confirmed: boolean;
}

/** On the message that a channel sees of a race. */
export interface MatchButton {
  readonly to: 'match';
  readonly id: string;
  readonly action: (typeof MATCH_ACTIONS)[number];
}

/** Takes a seat away. On a private message for the host. */
export interface SeatButton {
  readonly to: 'seat';
  readonly id: string;
  readonly seat: number;
}

/** `way` shows a line that meets the goal, and `list` the three of its day. */
export interface ChallengeButton {
  readonly to: 'challenge';
  readonly number: number;
  readonly action: (typeof CHALLENGE_ACTIONS)[number];
}

/** Starts a round alone. */
interface CourseButton {
  readonly to: 'course';
  readonly course: CourseId;
}

/** `offer` is for whichever week it then is. */
export type WeeklyButton =
  | { readonly to: 'weekly'; readonly week?: undefined; readonly action: 'offer' }
  | { readonly to: 'weekly'; readonly week: string; readonly action: 'play' | 'board' };

/** On a message that the bot posted by itself. */
type NewsButton = { readonly to: 'today'; readonly variant: VariantId } | { readonly to: 'quiet' };

export type ButtonId =
  | BoardButton
  | EndingButton
  | DailyButton
  | LinkButton
  | ForgetButton
  | MatchButton
  | ChallengeButton
  | PuzzleButton
  | SeatButton
  | CourseButton
  | WeeklyButton
  | NewsButton;

const BOARD = /^m1:([\w-]{11,36}):(0|[1-9]\d{0,8}):(\w{2,6})$/;
const ENDING = /^q1:([\w-]{11,36}):(0|[1-9]\d{0,8}):(\w{3,6}):(yes|no)$/;
const DAILY = /^d1:([a-z-]{1,20}):(\d{4}-\d\d-\d\d):play$/;
const LINK = /^l1:(\d{1,20}):(\w{2,6})$/;
const MATCH = /^r1:([\w-]{11,12}):(\w{4,7})$/;
const SEAT = /^s1:([\w-]{11,12}):([1-9]\d{0,8})$/;
const TODAY = /^t1:([a-z-]{1,20})$/;
const COURSE = /^c1:([a-z-]{1,20})$/;
const WEEKLY = /^w1:([\dW-]{8}):(play|board)$/;
const CHALLENGE = /^ch1:([1-9]\d{0,14}):(\w{3,4})$/;
const THIS_WEEK = 'w1:offer';
const QUIET = 'p1:quiet';
const FORGET = /^f1:(\d{1,20}):(yes|no)$/;

export function formatButtonId(button: ButtonId): string {
  switch (button.to) {
    case 'board':
      return `m1:${button.id}:${button.version}:${button.action}`;
    case 'ending':
      return `q1:${button.id}:${button.version}:${button.action}:${button.confirmed ? 'yes' : 'no'}`;
    case 'daily':
      return `d1:${button.variant}:${button.date}:play`;
    case 'match':
      return `r1:${button.id}:${button.action}`;
    case 'challenge':
      return `ch1:${button.number}:${button.action}`;
    case 'puzzle':
      return formatPuzzleButton(button);
    case 'seat':
      return `s1:${button.id}:${button.seat}`;
    case 'course':
      return `c1:${button.course}`;
    case 'weekly':
      return button.action === 'offer' ? THIS_WEEK : `w1:${button.week}:${button.action}`;
    case 'today':
      return `t1:${button.variant}`;
    case 'quiet':
      return QUIET;
    case 'link':
      return `l1:${button.userId}:${button.choice}`;
    case 'forget':
      return `f1:${button.userId}:${button.confirmed ? 'yes' : 'no'}`;
  }
}

function findWord<Word>(words: readonly Word[], text: string | undefined): Word | undefined {
  return words.find((word) => word === text);
}

function parseBoardButton(text: string): BoardButton | null {
  const [, id, version, word] = BOARD.exec(text) ?? [];
  const action = findWord(ACTIONS, word);
  return id && action ? { to: 'board', id, version: Number(version), action } : null;
}

function parseEndingButton(text: string): EndingButton | null {
  const [, id, version, word, choice] = ENDING.exec(text) ?? [];
  const action = findWord(ENDINGS, word);
  if (!id || !action) return null;
  return { to: 'ending', id, version: Number(version), action, confirmed: choice === 'yes' };
}

function parseDailyButton(text: string): DailyButton | null {
  const [, word, date] = DAILY.exec(text) ?? [];
  const variant = findWord(DAILY_VARIANTS, word);
  return variant && date ? { to: 'daily', variant, date } : null;
}

function parseLinkButton(text: string): LinkButton | null {
  const [, userId, word] = LINK.exec(text) ?? [];
  const choice = findWord(LINK_CHOICES, word);
  return userId && choice ? { to: 'link', userId, choice } : null;
}

function parseForgetButton(text: string): ForgetButton | null {
  const [, userId, choice] = FORGET.exec(text) ?? [];
  return userId ? { to: 'forget', userId, confirmed: choice === 'yes' } : null;
}

function parseMatchButton(text: string): MatchButton | null {
  const [, id, word] = MATCH.exec(text) ?? [];
  const action = findWord(MATCH_ACTIONS, word);
  return id && action ? { to: 'match', id, action } : null;
}

function parseChallengeButton(text: string): ChallengeButton | null {
  const [, number, word] = CHALLENGE.exec(text) ?? [];
  const action = findWord(CHALLENGE_ACTIONS, word);
  return action ? { to: 'challenge', number: Number(number), action } : null;
}

function parseSeatButton(text: string): SeatButton | null {
  const [, id, seat] = SEAT.exec(text) ?? [];
  return id ? { to: 'seat', id, seat: Number(seat) } : null;
}

function parseRoundButton(text: string): CourseButton | WeeklyButton | null {
  if (text === THIS_WEEK) return { to: 'weekly', action: 'offer' };
  const [, week = '', action] = WEEKLY.exec(text) ?? [];
  if (isWeek(week)) return { to: 'weekly', week, action: action === 'play' ? 'play' : 'board' };
  const course = findCourse(COURSE.exec(text)?.[1])?.id;
  return course ? { to: 'course', course } : null;
}

function parseNewsButton(text: string): NewsButton | null {
  if (text === QUIET) return { to: 'quiet' };
  const variant = findWord(DAILY_VARIANTS, TODAY.exec(text)?.[1]);
  return variant ? { to: 'today', variant } : null;
}

/** Null for anything that `formatButtonId` could not have written. */
export function parseButtonId(text: string): ButtonId | null {
  return (
    parseBoardButton(text) ??
    parseEndingButton(text) ??
    parseDailyButton(text) ??
    parseLinkButton(text) ??
    parseForgetButton(text) ??
    parseMatchButton(text) ??
    parseChallengeButton(text) ??
    parsePuzzleButton(text) ??
    parseSeatButton(text) ??
    parseRoundButton(text) ??
    parseNewsButton(text)
  );
}
