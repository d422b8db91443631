import { fits, newGame, playAll, type Card, type Game, type TableMove } from '@longrun/engine';
import { takeAny, type Choose } from '../choices.ts';
import type { Ending } from './ending.ts';

/**
 * An ordinary game that has come to the ending: the unused cards are played in runs from the empty
 * slots, and the ending's waste card is drawn last. Null if that takes more draws than there are.
 */
export function inventHistory(ending: Ending, choose: Choose): Game | null {
  const { rules, top, stock } = ending;
  const [tableau, unused, cleared] = [[...ending.tableau], [...ending.unused], [...ending.cleared]];
  const moves: TableMove[] = [];
  const drawn: Card[] = [];
  const first = takeAny(unused, choose) as Card;
  let waste = first;
  while (unused.length > 0) {
    const [slot] = cleared;
    const card = slot === undefined ? null : takeAny(unused, choose, (c) => fits(rules, c, waste));
    waste = card ?? (takeAny(unused, choose) as Card);
    if (card) tableau[cleared.shift() as number] = card;
    else drawn.push(waste);
    moves.push(card ?? 'draw');
  }
  if (cleared.length > 0) return null;

  const board = [
    `Talon: ${[...drawn, top, ...stock].join(' ')}`,
    `Foundations: ${first}`,
    ...rules.lines.map((slots) => slots.map((slot) => tableau[slot]).join(' ')),
  ].join('\n');
  return playAll(newGame({ variant: rules.id, board, jokers: 0, undo: false }), [...moves, 'draw']);
}
