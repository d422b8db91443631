// Board text as people type it, cut into labelled lines of words. board-cards.ts reads the words.
import { badBoard } from './board-fault.ts';
import { plainText } from './card.ts';
import { clipValue } from './error.ts';

// Node, browsers and workerd all have it.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** The longest board text, in bytes of UTF-8. */
export const MAX_BOARD_BYTES = 4096;

export interface TypedLine {
  /** Counted from 1 as the writer would, blank lines included. */
  readonly number: number;
  readonly label: 'stock' | 'waste' | null;
  readonly words: readonly string[];
}

export const LINE_BREAK: RegExp = /\r\n|[\r\n\u0085\u2028\u2029/]/;
// A date in a title is neither three lines nor a run of ranks.
const DATE = /\b(\d\d?[-./]\d\d?[-./]\d{4}|\d{4}[-./]\d\d?[-./]\d\d?)\b/g;
const LABEL = /^[\s"]*(?:(talon|stock)|waste|foundations?)\b[\s"]*:?/i;
// Quotes come from spreadsheets, backticks from chat, angle brackets from PySolFC's hidden cards.
const SEPARATORS = /[\s,;|"'“”‘’`<>[\]]+/;

function splitLine(text: string, index: number): TypedLine {
  const label = LABEL.exec(text);
  const words = text
    .slice(label?.[0].length ?? 0)
    .replace(/\s*([♠-♧❤])/g, '$1 ')
    .split(SEPARATORS)
    .filter((word) => word !== '');
  return { number: index + 1, label: label && (label[1] ? 'stock' : 'waste'), words };
}

export function isTooLong(text: string): boolean {
  // The length is checked first so that a huge text is never encoded.
  return text.length > MAX_BOARD_BYTES || new TextEncoder().encode(text).length > MAX_BOARD_BYTES;
}

export function splitLines(text: string): TypedLine[] {
  if (typeof text !== 'string')
    throw badBoard({ reason: 'board-not-text', given: clipValue(text) });
  if (isTooLong(text)) throw badBoard({ reason: 'board-too-long', limit: MAX_BOARD_BYTES });
  const lines = plainText(text)
    .replace(DATE, '(date)')
    .split(LINE_BREAK)
    .map(splitLine)
    .filter(({ label, words }) => label !== null || words.length > 0);
  if (lines.length === 0) throw badBoard({ reason: 'board-empty' });
  return lines;
}
