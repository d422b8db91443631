import { LOCALE } from './locale.ts';

const NUMBER = /* @__PURE__ */ new Intl.NumberFormat(LOCALE);
const SIGNED = /* @__PURE__ */ new Intl.NumberFormat(LOCALE, { signDisplay: 'exceptZero' });
const PERCENT = /* @__PURE__ */ new Intl.NumberFormat(LOCALE, { style: 'percent' });
const TWO_DIGITS = /* @__PURE__ */ new Intl.NumberFormat(LOCALE, { minimumIntegerDigits: 2 });

export function withMinusSign(number: string): string {
  return number.replace('-', '−');
}

/** `1,240` or `−400`. */
export function formatNumber(value: number): string {
  // Adding 0 turns −0 into 0.
  return withMinusSign(NUMBER.format(value + 0));
}

/** With its sign: `+30`, `−400`, `0`. */
export function formatPoints(points: number): string {
  return withMinusSign(SIGNED.format(points));
}

/** A share from 0 to 1, rounded down so that only the whole reads as `100%`. */
export function formatShare(share: number): string {
  // In floating point, 0.29 × 100 falls just short of 29.
  return withMinusSign(PERCENT.format(Math.floor(share * 100 + 1e-9) / 100));
}

/** As a clock shows it: `3:07` or `1:03:07`. */
export function formatDuration(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const rest = TWO_DIGITS.format(Math.floor(seconds % 60));
  return hours > 0 ? `${hours}:${TWO_DIGITS.format(minutes)}:${rest}` : `${minutes}:${rest}`;
}
