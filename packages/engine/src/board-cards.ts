// Reads the words of board text as cards. board.ts checks that they make a variant's layout.
import { badBoard, type BoardFault } from './board-fault.ts';
import { splitLines, type TypedLine } from './board-lines.ts';
import { findCardWords } from './board-words.ts';
import { DECK, parseCard, rankOf, suitOf, type Card } from './card.ts';
import { clipValue } from './error.ts';

export interface CardLine extends Omit<TypedLine, 'words'> {
  readonly cards: readonly Card[];
}

export interface TypedBoard {
  readonly lines: readonly CardLine[];
  /** Whether the suits were handed out, not typed. */
  readonly ranksOnly: boolean;
}

const MOST_CARDS_NAMED = 8;

export function listMissing(
  { lines, ranksOnly }: TypedBoard,
  implied?: string | null,
): BoardFault['missing'] {
  const given = new Set([implied, ...lines.flatMap(({ cards }) => cards)]);
  const missing = DECK.filter((card) => !given.has(card));
  if (missing.length === 0) return undefined;
  const named = missing
    .slice(0, MOST_CARDS_NAMED)
    .map((card) => (ranksOnly ? card.charAt(0) : card));
  return { named, more: missing.length - named.length };
}

/** Where only ranks count, `0` is a ten and `1` an ace. */
export function parseLooseCard(word: string): Card | null {
  return parseCard(word.replace(/^0/, 'T').replace(/^1(?!0)/, 'A'));
}

function refuseWord(word: string, { number, label, words }: TypedLine, suited: boolean): never {
  const place = { given: clipValue(word), line: number };
  if (/^\?+$/.test(word)) throw badBoard({ reason: 'unseen-card', ...place });
  if (word === '--') throw badBoard({ reason: 'gone-card', ...place });
  if (label === 'stock' && words.length === 1 && /^\d+$/.test(word)) {
    throw badBoard({ reason: 'unseen-stock', ...place });
  }
  throw badBoard({ reason: suited ? 'not-a-card' : 'not-a-rank', ...place });
}

/** Suits go out in the order C D H S: through the tableau, then the waste, then the stock. */
function handOutSuits(lines: readonly CardLine[]): CardLine[] {
  const deck = [...DECK];
  const dealt = new Map<CardLine, Card[]>();
  let fifth: { rank: number; line: number } | undefined;
  for (const label of [null, 'waste', 'stock']) {
    for (const line of lines.filter((each) => each.label === label)) {
      const cards = line.cards.flatMap((typed) => {
        const next = deck.findIndex((card) => rankOf(card) === rankOf(typed));
        if (next >= 0) return deck.splice(next, 1);
        fifth ??= { rank: rankOf(typed), line: line.number };
        return [];
      });
      dealt.set(line, cards);
    }
  }
  const suited = lines.map((line) => ({ ...line, cards: dealt.get(line) ?? [] }));
  if (!fifth) return suited;
  const missing = listMissing({ lines: suited, ranksOnly: true });
  throw badBoard({ reason: 'fifth-of-rank', ...fifth, ...(missing && { missing }) });
}

export function readCards(text: string): TypedBoard {
  const { lines: typed, suited } = findCardWords(splitLines(text));
  const cards = typed.flatMap(({ words }) => words.flatMap((word) => parseLooseCard(word) ?? []));
  const ranksOnly = !suited || new Set(cards.map(suitOf)).size === 1;
  const parse = (word: string): Card | null =>
    ranksOnly ? parseLooseCard(suited ? word : `${word}S`) : parseCard(word);
  const lines = typed.map((line) => ({
    number: line.number,
    label: line.label,
    cards: line.words.map((word) => parse(word) ?? refuseWord(word, line, suited)),
  }));
  return { lines: ranksOnly ? handOutSuits(lines) : lines, ranksOnly };
}
