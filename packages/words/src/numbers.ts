import { perTranslation } from './translation.ts';

/** The first `Intl` object takes a slow phone a long time to make, so none is made on import. */
function makeFormat(options?: Intl.NumberFormatOptions): (value: number) => string {
  const open = perTranslation(({ locale }) => new Intl.NumberFormat(locale, options));
  return (value) => open().format(value);
}

const writePlain = /* @__PURE__ */ makeFormat();
const writeSigned = /* @__PURE__ */ makeFormat({ signDisplay: 'exceptZero' });
const writePercent = /* @__PURE__ */ makeFormat({ style: 'percent' });
const writeTwoDigits = /* @__PURE__ */ makeFormat({ minimumIntegerDigits: 2 });

export function withMinusSign(number: string): string {
  return number.replace('-', '−');
}

/** `1,240` or `−400`. */
export function formatNumber(value: number): string {
  // Adding 0 turns −0 into 0.
  return withMinusSign(writePlain(value + 0));
}

/** With its sign: `+30`, `−400`, `0`. */
export function formatPoints(points: number): string {
  return withMinusSign(writeSigned(points));
}

/** A share from 0 to 1, rounded down so that only the whole reads as `100%`. */
export function formatShare(share: number): string {
  // In floating point, 0.29 × 100 falls just short of 29.
  return withMinusSign(writePercent(Math.floor(share * 100 + 1e-9) / 100));
}

/** As a clock shows it: `3:07` or `1:03:07`. */
export function formatDuration(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const rest = writeTwoDigits(Math.floor(seconds % 60));
  return hours > 0 ? `${hours}:${writeTwoDigits(minutes)}:${rest}` : `${minutes}:${rest}`;
}
