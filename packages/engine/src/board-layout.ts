// Lays typed cards out as one variant's board, or finds why they do not make one.
import type { CardLine } from './board-cards.ts';
import type { BoardFault } from './board-fault.ts';
import { DECK, type Card } from './card.ts';
import type { Board } from './deal.ts';
import { VARIANTS, type Variant } from './variant.ts';

function findRepeat(lines: readonly CardLine[]): BoardFault | undefined {
  const firstLine = new Map<Card, number>();
  for (const { number: line, cards } of lines) {
    for (const card of cards) {
      const first = firstLine.get(card);
      if (first !== undefined) return { reason: 'card-twice', card, first, line };
      firstLine.set(card, line);
    }
  }
  return undefined;
}

/** The waste line may be left out where the variant itself says what it holds. */
function addFixedWaste(
  { id, firstWaste: card }: Variant,
  lines: readonly CardLine[],
): CardLine[] | BoardFault {
  if (card === 'dealt' || card === null) return [...lines];
  const given = lines.find(({ label }) => label === 'waste');
  const inWaste = given
    ? given.cards.includes(card)
    : lines.every(({ cards }) => !cards.includes(card));
  if (!inWaste) return { reason: 'fixed-waste', variant: id, card };
  return given ? [...lines] : [{ number: 0, label: 'waste', cards: [card] }, ...lines];
}

function checkLength(
  { id }: Variant,
  { number, cards }: CardLine,
  place: 'stock' | 'waste' | number,
  wanted: number,
): BoardFault | undefined {
  if (cards.length === wanted) return undefined;
  return { reason: 'line-length', variant: id, line: number, place, found: cards.length, wanted };
}

function checkPile(
  variant: Variant,
  lines: readonly CardLine[],
  pile: 'stock' | 'waste',
): BoardFault | undefined {
  const wanted = pile === 'stock' ? variant.stock : Number(variant.firstWaste !== null);
  const [line, second] = lines.filter(({ label }) => label === pile);
  if (second) return { reason: 'pile-twice', pile, line: second.number };
  if (line) return checkLength(variant, line, pile, wanted);
  return wanted > 0 ? { reason: 'pile-missing', pile } : undefined;
}

function checkTableau(variant: Variant, lines: readonly CardLine[]): BoardFault | undefined {
  // Rows are written in dealing order, so all of them on one line is not ambiguous.
  const isOneLine = lines.length === 1 && lines[0]?.cards.length === variant.slots.length;
  if (isOneLine && variant.shape !== 'columns') return undefined;
  if (lines.length !== variant.lines.length) {
    return { reason: 'line-count', variant: variant.id, found: lines.length };
  }
  return lines
    .map((line, index) => checkLength(variant, line, index + 1, variant.lines[index]?.length ?? 0))
    .find((fault) => fault !== undefined);
}

/** Whether the text has nearly all the columns of some variant, each on its own line. */
export function hasColumns(lines: readonly CardLine[]): boolean {
  return VARIANTS.some(({ shape, lines: columns }) => {
    const whole = lines.filter(({ cards }) => cards.length === columns[0]?.length);
    return shape === 'columns' && whole.length >= columns.length - 2;
  });
}

function isAcrossOrDown({ shape, slots }: Variant, lines: readonly CardLine[]): boolean {
  const unlabelled = lines.filter(({ label }) => label === null);
  if (shape !== 'columns' || unlabelled.flatMap(({ cards }) => cards).length < slots.length)
    return false;
  return unlabelled.length === 1 || (unlabelled.length === lines.length && !hasColumns(lines));
}

function layOutInDealingOrder({ slots }: Variant, cards: readonly Card[]): Board | BoardFault {
  if (cards.length !== DECK.length) return { reason: 'deck-size', found: cards.length };
  const [waste = null, ...stock] = cards.slice(slots.length);
  return { tableau: cards.slice(0, slots.length), waste, stock };
}

export function layOut(variant: Variant, typed: readonly CardLine[]): Board | BoardFault {
  if (isAcrossOrDown(variant, typed)) return { reason: 'across-or-down', variant: variant.id };
  const lines = addFixedWaste(variant, typed);
  if ('reason' in lines) return lines;
  const labelled = (label: CardLine['label']): CardLine[] =>
    lines.filter((line) => line.label === label);
  const cards = (label: CardLine['label']): Card[] => labelled(label).flatMap((line) => line.cards);
  if (variant.shape !== 'columns' && labelled(null).length === lines.length) {
    return findRepeat(lines) ?? layOutInDealingOrder(variant, cards(null));
  }

  const fault =
    findRepeat(lines) ??
    checkPile(variant, lines, 'stock') ??
    checkPile(variant, lines, 'waste') ??
    checkTableau(variant, labelled(null));
  if (fault) return fault;
  const [order, written] = [variant.lines.flat(), cards(null)];
  const tableau = variant.slots.map((_, slot) => written[order.indexOf(slot)] as Card);
  return { tableau, waste: cards('waste')[0] ?? null, stock: cards('stock') };
}
