// Players' results are stored against these deals for ever, so nothing here may change its answer.
import { GameError, newGame, variantOf, type GameOptions, type VariantId } from '@longrun/engine';
import { solve } from './solve.ts';

// Web Crypto and its text encoder, which Node, browsers and workerd all have.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const crypto: {
  subtle: {
    importKey(
      format: 'raw',
      key: Uint8Array,
      algorithm: { name: 'HMAC'; hash: 'SHA-256' },
      extractable: false,
      uses: ['sign'],
    ): Promise<object>;
    sign(algorithm: 'HMAC', key: object, message: Uint8Array): Promise<ArrayBuffer>;
  };
};

const OPTIONS: Partial<Record<VariantId, GameOptions>> = {
  tripeaks: { jokers: 0, undo: false },
  golf: { jokers: 'unlimited', undo: true },
  'golf-tripeaks': { jokers: 'unlimited', undo: true },
};

/** The variants that have a daily deal. */
export const DAILY_VARIANTS: readonly VariantId[] = Object.keys(OPTIONS) as VariantId[];

const DATE = /^\d{4}-\d{2}-\d{2}$/;
const HOURS_OPEN = 25;
const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const DAYS_BEFORE_1970 = 719_528;

/** The options with which everyone plays a variant's daily. */
export function dailyOptions(variant: VariantId): GameOptions {
  const { id, name } = variantOf(variant);
  const options = OPTIONS[id];
  if (options) return { ...options };
  throw new GameError(
    'unknown-variant',
    `${name} has no daily deal. The dailies are ${DAILY_VARIANTS.join(', ')}.`,
    { reason: 'no-daily', variant: id, known: DAILY_VARIANTS },
  );
}

function formatDate(time: number): string | null {
  const instant = new Date(Number.isFinite(time) ? time : NaN);
  const date = Number.isNaN(instant.getTime()) ? '' : instant.toISOString().slice(0, 10);
  return DATE.test(date) ? date : null;
}

/** The UTC date, such as `2026-12-25`, of an instant in epoch milliseconds. */
export function dailyDate(now: number): string {
  const date = formatDate(now);
  if (date) return date;
  throw new GameError('bad-options', 'A time is in epoch milliseconds, within years 0 to 9999.', {
    reason: 'bad-time',
  });
}

function parseDate(date: string): number {
  const time = typeof date === 'string' && DATE.test(date) ? Date.parse(`${date}T00:00:00Z`) : NaN;
  // Date.parse rolls 30 February over into March, so the date must survive the round trip.
  if (!Number.isNaN(time) && formatDate(time) === date) return time;
  throw new GameError('bad-options', 'A date is a day of the calendar, written like 2026-12-25.', {
    reason: 'bad-date',
  });
}

/** Days are numbered from the year 0, so that no date has a negative number. */
export function numberDay(date: string): number {
  return parseDate(date) / DAY_MS + DAYS_BEFORE_1970;
}

/** When the day of that number begins, in epoch milliseconds. */
export function findDayStart(day: number): number {
  return (day - DAYS_BEFORE_1970) * DAY_MS;
}

/** When a date's daily closes, in epoch milliseconds: 01:00 UTC on the next day. */
export function dailyClosesAt(date: string): number {
  return parseDate(date) + HOURS_OPEN * HOUR_MS;
}

/** A date's deal: winnable without a joker, and not to be foreseen without the secret. */
export async function dailyDeal(secret: string, variant: VariantId, date: string): Promise<number> {
  if (typeof secret !== 'string' || secret.trim() === '') {
    throw new GameError(
      'bad-options',
      'The daily deal needs a secret, as text that is not empty.',
      { reason: 'no-secret' },
    );
  }
  const options = dailyOptions(variant);
  parseDate(date);
  const { id } = variantOf(variant);
  const utf8 = new TextEncoder();
  const algorithm = { name: 'HMAC', hash: 'SHA-256' } as const;
  const key = await crypto.subtle.importKey('raw', utf8.encode(secret), algorithm, false, ['sign']);
  for (let counter = 0; ; counter++) {
    const digest = await crypto.subtle.sign('HMAC', key, utf8.encode(`${id}:${date}:${counter}`));
    const deal = Number(new DataView(digest).getBigUint64(0) >> 11n);
    if (deal === 0) continue;
    // With no budget the verdict is a fact about the deal, however the search is tuned.
    const { verdict } = solve(newGame({ variant: id, deal, ...options }), { budget: Infinity });
    if (verdict === 'winnable') return deal;
  }
}
