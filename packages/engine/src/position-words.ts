// Finds the words of a position, one for each card. Unlike a board it has no fixed number of
// cards to go by, so text that can be cut in several ways gives several readings.
import type { TypedLine } from './board-lines.ts';
import { cutApart, dropCounts, dropTitle, findCards, LEAST_SURE_COUNT } from './board-words.ts';
import { DECK } from './card.ts';

export const GONE = '--';
export const UNSEEN = '??';

// Each pattern captures one card or mark.
const SUITED = /((?:10|[\dTJQKA])[CDHS♠-♧❤]|\?\??|--?)/i;
const RANK = /(10|[\dTJQKA]|\?\??|--?)/i;
/** In a run, `10` may be an ace and a ten, and `??` two cards. */
const RANK_READINGS = [RANK, /([\dTJQKA]|\?\??|--?)/i];
const SINGLE_MARK_READINGS = [/(10|[\dTJQKA?-])/i, /([\dTJQKA?-])/i];

/** Stands for a hyphen that is a word by itself, so that no reading cuts it or drops it. */
const LONE_HYPHEN = ' ';

const STOCK_SIZE = /^\(?(\d\d?)( cards?)?( left)?\)?$/i;

/** A phone turns two hyphens into one long dash. */
function restoreHyphens(line: TypedLine): TypedLine {
  return { ...line, words: line.words.map((word) => word.replace(/[^\P{Pd}-]|−/gu, GONE)) };
}

/** A number alone is the stock's size, even where it could be a rank. */
function expandStockSize(words: readonly string[]): readonly string[] {
  const [, size] = STOCK_SIZE.exec(words.join(' ')) ?? [];
  return size === undefined ? words : Array<string>(Number(size)).fill('?');
}

function expandStock(line: TypedLine): TypedLine {
  return line.label === 'stock' ? { ...line, words: expandStockSize(line.words) } : line;
}

function hasSuits(lines: readonly TypedLine[]): boolean {
  const words = lines.flatMap((line) => line.words);
  const count = (card: RegExp): number =>
    words.flatMap((word) => findCards(word, card)).filter((card) => /^\w/.test(card)).length;
  // One number among cards with suits is the size of the stock.
  return count(SUITED) > 0 && count(SUITED) + 1 >= count(RANK);
}

/** Boards pass over a lone hyphen. In a position it is likelier to be a card that has gone. */
function keepHyphens(line: TypedLine): TypedLine {
  return { ...line, words: line.words.map((word) => (word === '-' ? LONE_HYPHEN : word)) };
}

function spellMarks(line: TypedLine): TypedLine {
  const spell = (word: string): string =>
    ['-', LONE_HYPHEN].includes(word) ? GONE : word === '?' ? UNSEEN : word;
  return { ...line, words: line.words.map(spell) };
}

/** Without labels, a number that ends the text just after the waste card is the stock's size. */
function findLooseStock(lines: TypedLine[], card: RegExp, slots: number): TypedLine[] | null {
  const last = lines.at(-1);
  if (!last || lines.some(({ label }) => label === 'stock')) return null;
  const size = last.words.slice(-1);
  if (!/^\d\d?$/.test(size.join())) return null;
  const rest = [...lines.slice(0, -1), { ...last, words: last.words.slice(0, -1) }];
  const cut = dropCounts(rest, card, LEAST_SURE_COUNT).filter(({ words }) => words.length > 0);
  const spare = cut.flatMap(({ words }) => words).length - (slots + 1);
  // Among suits a number is no card, even if some are missing before it.
  if (card === SUITED ? spare > 0 : spare !== 0) return null;
  return [...cut, { number: last.number, label: 'stock', words: expandStockSize(size) }];
}

/** Whoever writes `?? ??` means two cards, and so one by each pair of marks. */
function listRankReadings(lines: readonly TypedLine[]): RegExp[] {
  const hasPairs = lines.some(
    ({ words }) => words.filter((word) => word === GONE || word === UNSEEN).length > 1,
  );
  return hasPairs ? RANK_READINGS : [...RANK_READINGS, ...SINGLE_MARK_READINGS];
}

function isWholeDeck(lines: readonly TypedLine[]): boolean {
  return lines.flatMap(({ words }) => words).length === DECK.length;
}

export interface Readings {
  /** The likeliest first. */
  readonly readings: readonly (readonly TypedLine[])[];
  readonly suited: boolean;
}

export function findPositionWords(typed: readonly TypedLine[], slots: number): Readings {
  const isSuited = (word: string): boolean => findCards(word, SUITED).length > 0;
  const isCards = (word: string): boolean => isSuited(word) || findCards(word, RANK).length > 0;
  const body = dropTitle(typed.map(restoreHyphens).map(expandStock), isCards, isSuited);
  const suited = hasSuits(body);
  const readings = [body.map(keepHyphens), body].flatMap((lines) =>
    (suited ? [SUITED] : listRankReadings(body)).flatMap((card) => {
      const sized = findLooseStock(lines, card, slots);
      if (sized) return [sized];
      const counted = dropCounts(lines, card, suited ? 1 : LEAST_SURE_COUNT);
      return [counted, lines.map((line) => cutApart(line, card))];
    }),
  );
  const likeliest = [...readings.filter(isWholeDeck), ...readings];
  return { readings: likeliest.map((lines) => lines.map(spellMarks)), suited };
}
