import type { Card } from './card.ts';
import type { Game } from './game.ts';
import { toRulesChoice, rulesOf, type RulesChoice } from './house-rules.ts';
import { isCard, type TableMove } from './move.ts';
import {
  canUndo,
  isExposed,
  countJokersLeft,
  legalMoves,
  measureRun,
  findStatus,
  readWasteTop,
  type Status,
} from './rules.ts';
import type { GameOptions } from './setup.ts';

export type SlotView =
  | { readonly state: 'empty' | 'face-down'; readonly card: null }
  | { readonly state: 'covered' | 'exposed'; readonly card: Card };

/** What a person at the table can know, as plain JSON. */
export interface View extends RulesChoice {
  readonly options: GameOptions;
  readonly status: Status;
  /** One entry for each of the layout's slots. */
  readonly tableau: readonly SlotView[];
  readonly cardsLeft: number;
  /** The top of the waste. */
  readonly waste: Card | 'joker' | null;
  /** The whole waste, top last. */
  readonly wastePile: readonly (Card | 'joker')[];
  /** The number of cards left to draw. */
  readonly stock: number;
  readonly run: number;
  /** Among the moves that still stand. */
  readonly longestRun: number;
  readonly jokersLeft: number | 'unlimited';
  readonly canUndo: boolean;
  readonly legalMoves: readonly TableMove[];
}

function measureLongestRun(line: readonly TableMove[]): number {
  let longest = 0;
  let run = 0;
  for (const move of line) {
    run = isCard(move) ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

export function viewSlot(game: Game, slot: number): SlotView {
  const card = game.tableau[slot];
  if (!card) return { state: 'empty', card: null };
  if (isExposed(game, slot)) return { state: 'exposed', card };
  return rulesOf(game.setup).faceDown
    ? { state: 'face-down', card: null }
    : { state: 'covered', card };
}

export function view(game: Game): View {
  const { jokers, undo } = game.setup;
  const tableau = game.tableau.map((_, slot) => viewSlot(game, slot));
  return {
    ...toRulesChoice(game.setup),
    options: { jokers, undo },
    status: findStatus(game),
    tableau,
    cardsLeft: tableau.filter(({ state }) => state !== 'empty').length,
    waste: readWasteTop(game),
    wastePile: [...game.waste],
    stock: game.stock.length,
    run: measureRun(game),
    longestRun: measureLongestRun(game.line),
    jokersLeft: countJokersLeft(game),
    canUndo: canUndo(game),
    legalMoves: legalMoves(game),
  };
}
