// Finds the words of board text that stand for cards, one word for each: titles and counts are
// dropped, and cards that run together are cut apart.
import { badBoard } from './board-fault.ts';
import type { TypedLine } from './board-lines.ts';
import { DECK, parseCard } from './card.ts';

// Each pattern captures one card, or the mark for one that is unseen or gone.
const SUITED = /((?:10|[\dTJQKA])[CDHS♠-♧❤]|\?\?)/i;
const RANK = /(10|[\dTJQKA?])/i;
const ONE_LETTER_RANK = /([\dTJQKA?])/i;

const NO_CARD = /^\p{Pd}$/u;
/** A smaller number alone on a line may be a rank. */
export const LEAST_SURE_COUNT = 11;

/** The cards that a word is made of. A long run may hold a slip, which an error will name. */
export function findCards(word: string, card: RegExp): string[] {
  const cards = word.split(card).filter((_, index) => index % 2 === 1);
  return cards.join('').length > 0.75 * word.length ? cards : [];
}

export function cutApart(line: TypedLine, card: RegExp): TypedLine {
  const cut = (word: string): string[] =>
    word !== '10' && findCards(word, card).length > 1 ? word.split(card).filter(Boolean) : [word];
  return { ...line, words: line.words.filter((word) => !NO_CARD.test(word)).flatMap(cut) };
}

type WordTest = (word: string) => boolean;

/** A line of cards with a slip in it is no title: most of its words are still cards. */
export function dropTitle(
  lines: readonly TypedLine[],
  isCards: WordTest,
  isSuited: WordTest,
): TypedLine[] {
  const isTitle = ({ label, words }: TypedLine): boolean => {
    const cards = words.filter((word) => isCards(word) || word.includes('??')).length;
    if (cards * 2 > words.length) return false;
    return !label || (!words.some(isSuited) && words.some((word) => /\p{L}{3}/u.test(word)));
  };
  const first = lines.findIndex((line) => !isTitle(line));
  return lines.slice(Math.max(0, first));
}

/** Above a deck written out card by card, a word such as JACKS is a title and no run of cards. */
function findBody(lines: readonly TypedLine[], card: RegExp): TypedLine[] {
  const isOneCard: WordTest = (word) => parseCard(word) !== null;
  const body = dropTitle(lines, isOneCard, isOneCard);
  // Black Hole's ace may be left out.
  if (body.flatMap(({ words }) => words).filter(isOneCard).length >= DECK.length - 1) return body;
  return dropTitle(
    lines,
    (word) => findCards(word, card).length > 0,
    (word) => findCards(word, SUITED).length > 0,
  );
}

function countWords(lines: readonly TypedLine[]): number {
  return lines.reduce((sum, { words }) => sum + words.length, 0);
}

function readLoneNumber({ label, words }: TypedLine): number {
  return label === null && /^[1-9]\d?$/.test(words.join(' ')) ? Number(words[0]) : NaN;
}

/** Drops each line of `least` or more that counts the cards on some whole lines right after it. */
export function dropCounts(lines: readonly TypedLine[], card: RegExp, least: number): TypedLine[] {
  const kept: TypedLine[] = [];
  // From the last line upwards: the cards so far, and that figure as it stood after each line.
  let cards = 0;
  const breaks = new Set([0]);
  for (const line of [...lines].reverse()) {
    const count = readLoneNumber(line);
    if (count >= least && breaks.has(cards - count)) continue;
    const cut = cutApart(line, card);
    kept.push(cut);
    breaks.add((cards += cut.words.length));
  }
  return kept.reverse();
}

function hasSuits(lines: readonly TypedLine[]): boolean {
  const words = lines.flatMap((line) => line.words);
  const found = (card: RegExp): number => words.flatMap((word) => findCards(word, card)).length;
  return found(SUITED) >= Math.min(found(RANK), DECK.length / 2);
}

export function findCardWords(typed: readonly TypedLine[]): {
  lines: TypedLine[];
  suited: boolean;
} {
  const suited = hasSuits(typed);
  const body = findBody(typed, suited ? SUITED : RANK);
  const whole = body.map((line) => cutApart(line, suited ? SUITED : RANK));
  if (countWords(whole) === DECK.length) return { lines: whole, suited };

  // Without suits, `10` in a run may be a ten or an ace and a ten, and `24` alone on a line a count
  // or two cards. The reading that comes nearest to a whole deck is taken.
  const readings = suited
    ? [dropCounts(body, SUITED, 1)]
    : [LEAST_SURE_COUNT, 1, Infinity].flatMap((least) =>
        [RANK, ONE_LETTER_RANK].map((card) => dropCounts(body, card, least)),
      );
  const gap = (reading: TypedLine[]): number => Math.abs(countWords(reading) - DECK.length);
  const lines = readings.reduce((best, reading) => (gap(reading) < gap(best) ? reading : best));

  const kept = new Set(lines.map(({ number }) => number));
  for (const line of suited || gap(lines) > 0 ? body : []) {
    const count = readLoneNumber(line);
    if (kept.has(line.number) && count >= LEAST_SURE_COUNT && count <= DECK.length) {
      throw badBoard({ reason: 'wrong-count', line: line.number, count });
    }
  }
  return { lines, suited };
}
