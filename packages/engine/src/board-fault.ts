import { cardName, RANK_NAMES, type Card } from './card.ts';
import type { Given } from './error-detail.ts';
import { GameError, quote, writeCount } from './error.ts';
import { rulesOf, type HouseRules } from './house-rules.ts';
import { variantOf, type VariantId } from './variant.ts';

/** What is wrong with board text. Lines and places are counted from 1. */
export type BoardFault = {
  /** The first few cards that the board lacks; ranks, where only ranks count. */
  readonly missing?: { readonly named: readonly string[]; readonly more: number } | undefined;
  /** The house rules that the board was read by. */
  readonly rules?: HouseRules | undefined;
} & (
  | { readonly reason: 'board-empty' }
  | { readonly reason: 'board-not-text'; readonly given: Given }
  | { readonly reason: 'board-too-long'; readonly limit: number }
  | {
      readonly reason: 'not-a-card' | 'not-a-rank' | 'unseen-card' | 'gone-card' | 'unseen-stock';
      readonly given: Given;
      readonly line: number;
    }
  | { readonly reason: 'wrong-count'; readonly line: number; readonly count: number }
  | {
      readonly reason: 'card-twice';
      readonly card: Card;
      readonly first: number;
      readonly line: number;
    }
  | { readonly reason: 'fifth-of-rank'; readonly rank: number; readonly line: number }
  | { readonly reason: 'deck-size'; readonly found: number }
  | { readonly reason: 'fixed-waste'; readonly variant: VariantId; readonly card: Card }
  | { readonly reason: 'pile-twice'; readonly pile: 'stock' | 'waste'; readonly line: number }
  | { readonly reason: 'pile-missing'; readonly pile: 'stock' | 'waste' }
  | { readonly reason: 'line-count'; readonly variant: VariantId; readonly found: number }
  | {
      readonly reason: 'line-length';
      readonly variant: VariantId;
      readonly line: number;
      /** A pile, or the number of a row or column. */
      readonly place: 'stock' | 'waste' | number;
      readonly found: number;
      readonly wanted: number;
    }
  | { readonly reason: 'across-or-down'; readonly variant: VariantId }
  | {
      readonly reason: 'other-variant';
      readonly variant: VariantId;
      /** The variants that would take the board, likeliest first. */
      readonly fits: readonly VariantId[];
      readonly cause: BoardFault;
    }
);

export const LABELS = { stock: 'Talon:', waste: 'Foundations:' };

const NO_POSITIONS =
  'A position from the middle of a game goes to “Solve my game”, or to the API’s /v1/advice.';

function writeCause(fault: BoardFault): string {
  const { name: own, house, shape, lines, stock } = rulesOf('variant' in fault ? fault : 'golf');
  const name = house?.layout ? 'your layout' : own;
  const unit = shape === 'columns' ? 'column' : 'row';
  switch (fault.reason) {
    case 'board-empty':
      return 'The board is empty.';
    case 'board-not-text':
      return `A board is text, not ${quote(fault.given)}.`;
    case 'board-too-long':
      return `A board is at most ${fault.limit} bytes of text.`;
    case 'not-a-card':
      return `${quote(fault.given)} on line ${fault.line} is not a card. Write a rank and a suit, such as 7H or 10S.`;
    case 'not-a-rank':
      return `${quote(fault.given)} on line ${fault.line} is not a rank. Write ranks alone, such as 7 or Q, or give every card its suit.`;
    case 'unseen-card':
      return `Line ${fault.line} has ${quote(fault.given)} for an unseen card. Every card is needed, hidden ones too. ${NO_POSITIONS}`;
    case 'gone-card':
      return `Line ${fault.line} has ${quote(fault.given)} for a card that has gone. Every card is needed, played ones too. ${NO_POSITIONS}`;
    case 'unseen-stock':
      return `Line ${fault.line} has ${quote(fault.given)} in place of the stock’s cards. Every card is needed, hidden ones too. ${NO_POSITIONS}`;
    case 'wrong-count':
      return `Line ${fault.line} says ${fault.count}, but that is not the number of cards after it.`;
    case 'card-twice': {
      const { card, first, line } = fault;
      const where = first === line ? `line ${line}` : `lines ${first} and ${line}`;
      return `${card}, the ${cardName(card)}, appears twice, on ${where}.`;
    }
    case 'fifth-of-rank':
      return `Line ${fault.line} has a fifth ${RANK_NAMES[fault.rank - 1] ?? ''}, but a deck has four.`;
    case 'deck-size':
      return `This board has ${writeCount(fault.found, 'card')}, but a deal has 52: the rows from the top, then the waste, then the stock.`;
    case 'fixed-waste':
      return `${name} starts with “${LABELS.waste} ${fault.card}”.`;
    case 'pile-twice':
      return `Line ${fault.line} gives the ${fault.pile} a second time.`;
    case 'pile-missing':
      return `The ${fault.pile} is missing: add a line that starts with “${LABELS[fault.pile]}”.`;
    case 'line-count':
      return `${house?.layout ? 'Your layout' : name} has ${writeCount(lines.length, unit)}, one to a line, but this board has ${writeCount(fault.found, 'such line')}.`;
    case 'line-length': {
      const place =
        typeof fault.place === 'number' ? `${unit} ${fault.place}` : `the ${fault.place}`;
      return `Line ${fault.line} has ${writeCount(fault.found, 'card')}, but ${place} of ${name} has ${fault.wanted || 'none'}.`;
    }
    case 'across-or-down': {
      const piles = `a line “${LABELS.stock}” with the ${stock} cards of the stock, a line “${LABELS.waste}” with the waste card, then `;
      return `These cards could be read across or down the columns. For ${name}, write ${stock > 0 ? piles : ''}each of the ${lines.length} columns on its own line, exposed card last.`;
    }
    case 'other-variant': {
      const others = fault.fits.map((id) => variantOf(id).name);
      const listed = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(others);
      return `This board fits ${listed}, not ${name}. ${writeCause(fault.cause)}`;
    }
  }
}

export function badBoard(fault: BoardFault): GameError {
  const { reason, missing } = fault;
  const more = missing?.more ? ` and ${missing.more} more` : '';
  const lacks = missing ? ` Missing: ${missing.named.join(', ')}${more}.` : '';
  const code = reason === 'board-too-long' ? reason : 'bad-board';
  return new GameError(code, writeCause(fault) + lacks, fault);
}
