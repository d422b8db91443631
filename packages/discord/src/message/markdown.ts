import type { SeatView } from '@longrun/match';
import { nameSeat as nameInPublic } from '@longrun/words';
import { say } from '@longrun/words/discord';

const MAX_NAME_LENGTH = 32;
const RIGHT_TO_LEFT = /[\p{sc=Arab}\p{sc=Hebr}\p{sc=Syrc}\p{sc=Thaa}\p{sc=Nkoo}\p{sc=Adlm}]/u;

/**
 * Text that stays text within markdown. discord.js's `escapeMarkdown` would leave mentions,
 * timestamps, emoji codes and bare links alive.
 */
export function escapeText(text: string): string {
  return text.replace(/[\\*_~`|<>[\]#@/]|[:.](?=\S)|^-/g, '\\$&').replaceAll('@', '@\u200b');
}

function tidyName(name: string): string {
  const visible = name.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '');
  return Array.from(visible).slice(0, MAX_NAME_LENGTH).join('').trim();
}

/** A name on one line, as plain text. */
export function escapeName(name: string): string {
  const escaped = escapeText(tidyName(name));
  // Isolated, or the score beside a right-to-left name would change sides.
  return RIGHT_TO_LEFT.test(escaped) ? `\u2068${escaped}\u2069` : escaped || say('someone');
}

/** The API gives a Discord name only where it may be shown. */
function findSeatName(seat: SeatView): string {
  return seat.discord?.name ?? nameInPublic(seat);
}

export function nameSeat(seat: SeatView | undefined): string {
  return escapeName(seat ? findSeatName(seat) : '');
}

/** For a button, where markdown means nothing. */
export function labelSeat(seat: SeatView): string {
  return tidyName(findSeatName(seat)) || say('someone');
}

/** A time that each reader sees as `in 3 hours`. */
export function formatRelativeTime(time: string | number): string {
  return `<t:${Math.ceil(new Date(time).getTime() / 1000)}:R>`;
}

export function markPlace(place: number): string {
  return ['🥇', '🥈', '🥉'][place - 1] ?? `\`${place}.\``;
}
