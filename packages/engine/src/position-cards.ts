// Reads the words of a position as cards, and checks that a game could have come to it.
import { parseLooseCard } from './board-cards.ts';
import { badBoard } from './board-fault.ts';
import { DECK, parseCard, rankOf, suitOf, type Card } from './card.ts';
import { clipValue } from './error.ts';
import { toRulesChoice } from './house-rules.ts';
import type { Position } from './position.ts';
import { badPosition } from './position-fault.ts';
import type { Parts, Word } from './position-layout.ts';
import { GONE, UNSEEN } from './position-words.ts';
import type { Variant } from './variant.ts';

function isMark({ text }: Word): boolean {
  return text === GONE || text === UNSEEN;
}

/** A few cards of one suit may be just that. One suit means ranks alone only if it must. */
function isRanksOnly(words: readonly Word[], suited: boolean): boolean {
  if (!suited) return true;
  const cards = words.flatMap(({ text }) => parseLooseCard(text) ?? []);
  const isPlain =
    new Set(cards).size === cards.length && words.every(({ text }) => parseCard(text));
  return !isPlain && new Set(cards.map(suitOf)).size === 1;
}

/** Throws for the first word that is neither a card nor a mark. */
export function checkWords(words: readonly Word[], suited: boolean): void {
  const stray = words.find(
    (word) => !isMark(word) && !parseLooseCard(word.text + (suited ? '' : 'S')),
  );
  if (stray) refuseWord(stray, suited);
}

function refuseWord({ text, line }: Word, suited: boolean): never {
  throw badBoard({ reason: suited ? 'not-a-card' : 'not-a-rank', given: clipValue(text), line });
}

/** Suits go out as for a board: in the order C D H S, to the words in the order given. */
function readCards(words: readonly Word[], suited: boolean, ranksOnly: boolean): Map<Word, Card> {
  const owners = new Map<Card, Word>();
  for (const word of words) {
    const { text, line } = word;
    const typed = ranksOnly ? parseLooseCard(suited ? text : `${text}S`) : parseCard(text);
    if (!typed) refuseWord(word, suited);
    const rank = rankOf(typed);
    const card = ranksOnly
      ? DECK.find((each) => rankOf(each) === rank && !owners.has(each))
      : typed;
    if (!card) throw badBoard({ reason: 'fifth-of-rank', rank, line });
    const other = owners.get(card)?.line;
    if (other !== undefined) {
      const [first, last] = [Math.min(other, line), Math.max(other, line)];
      throw badBoard({ reason: 'card-twice', card, first, line: last });
    }
    owners.set(card, word);
  }
  return new Map([...owners].map(([card, word]) => [word, card]));
}

function checkCovers({ slots }: Variant, tableau: readonly Word[]): void {
  tableau.forEach(({ text, line, place }, slot) => {
    const isCovered = slots[slot]?.coveredBy.some((cover) => tableau[cover]?.text !== GONE);
    if (text === GONE && isCovered)
      throw badPosition({ reason: 'position-gone-under', line, place });
    if (text === UNSEEN && !isCovered)
      throw badPosition({ reason: 'position-exposed-unseen', line, place });
  });
}

function checkPiles(rules: Variant, { tableau, waste, stock }: Parts, wasteLine: number): void {
  const [next] = stock;
  if (next && stock.length > rules.stock) {
    const sizes = { found: stock.length, wanted: rules.stock };
    throw badPosition({ reason: 'position-long-stock', line: next.line, ...sizes });
  }
  const left = tableau.filter(({ text }) => text !== GONE).length;
  const top = waste.at(-1);
  const line = top?.line ?? wasteLine;
  const startsItself = rules.firstWaste !== 'dealt' && left === tableau.length;
  if (top ? isMark(top) : !startsItself) throw badPosition({ reason: 'position-no-waste', line });
  const wanted = DECK.length - left - stock.length;
  if (waste.length > wanted)
    throw badPosition({ reason: 'position-long-waste', line, found: waste.length, wanted });
}

/** `wasteLine` is for the error about a waste line without a card. */
export function makePosition(
  rules: Variant,
  parts: Parts,
  suited: boolean,
  wasteLine: number,
): Position {
  const order = rules.lines.flat();
  const inSlots = rules.slots.map((_, slot) => parts.tableau[order.indexOf(slot)] as Word);
  checkPiles(rules, parts, wasteLine);
  const named = [...parts.tableau, ...parts.waste, ...parts.stock].filter((word) => !isMark(word));
  const ranksOnly = isRanksOnly(named, suited);
  const cards = readCards(named, suited, ranksOnly);
  checkCovers(rules, inSlots);

  const read = (word: Word): Card | 'unseen' => cards.get(word) ?? 'unseen';
  const tableau = inSlots.map((word) => (word.text === GONE ? null : read(word)));
  const waste = parts.waste.flatMap((word) => cards.get(word) ?? []);
  const { id: variant, firstWaste: card } = rules;
  if (card !== 'dealt' && card !== null) {
    if (tableau.includes(card)) throw badBoard({ reason: 'fixed-waste', variant, card });
    if (waste.length === 0) waste.push(card);
  }
  return { ...toRulesChoice(rules), tableau, waste, stock: parts.stock.map(read), ranksOnly };
}
