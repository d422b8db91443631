// Kept apart from board-fault.ts, so that a bundle that reads only boards leaves it out.
import { GameError, writeCount } from './error.ts';

/** What is wrong with a position, beyond the faults of any board text. All counts are from 1. */
export type PositionFault =
  | { readonly reason: 'position-unseen'; readonly found: number }
  | { readonly reason: 'position-no-waste'; readonly line: number }
  | {
      readonly reason: 'position-gone-under' | 'position-exposed-unseen';
      readonly line: number;
      /** The card's number on its line. */
      readonly place: number;
    }
  | {
      readonly reason: 'position-short-line' | 'position-long-stock' | 'position-long-waste';
      readonly line: number;
      readonly found: number;
      readonly wanted: number;
    }
  | { readonly reason: 'position-too-few'; readonly found: number; readonly wanted: number };

function writeCause(fault: PositionFault): string {
  switch (fault.reason) {
    case 'position-unseen':
      return `Every card is needed to solve a position, and this one has ${writeCount(fault.found, 'card')} unseen. Ask for advice instead: “Solve my game” and the API’s /v1/advice give it.`;
    case 'position-no-waste':
      return `Line ${fault.line} must give the waste’s top card.`;
    case 'position-gone-under':
      return `Card ${fault.place} on line ${fault.line} cannot have gone: a card still covers it.`;
    case 'position-exposed-unseen':
      return `Card ${fault.place} on line ${fault.line} cannot be unseen: nothing covers it, so it lies face up.`;
    case 'position-short-line':
      return `Line ${fault.line} has ${writeCount(fault.found, 'card')} of ${fault.wanted}. Write -- for each card that has gone and ?? for each that is unseen.`;
    case 'position-long-stock':
      return `Line ${fault.line} gives the stock ${writeCount(fault.found, 'card')}, but it holds at most ${fault.wanted}.`;
    case 'position-long-waste':
      return `Line ${fault.line} gives the waste ${writeCount(fault.found, 'card')}, but only ${fault.wanted} can have left the tableau and the stock.`;
    case 'position-too-few':
      return `This position has ${writeCount(fault.found, 'card')}, but needs the ${fault.wanted} of the rows from the top, then the waste, then the stock or its number. Write -- for each card that has gone.`;
  }
}

export function badPosition(fault: PositionFault): GameError {
  return new GameError('bad-board', writeCause(fault), fault);
}
