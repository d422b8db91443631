import { parseBoard, writeBoard } from './board.ts';
import { dealBoard, parseDeal, randomDeal, type Board } from './deal.ts';
import { clipValue, GameError, quote } from './error.ts';
import { toRulesChoice, rulesOf, type HouseRules, type RulesChoice } from './house-rules.ts';
import { variantOf, type Jokers, type Variant } from './variant.ts';

export interface GameOptions {
  readonly jokers: Jokers;
  readonly undo: boolean;
}

/** What `newGame` takes. With neither a deal nor a board, the deal is random. */
export interface NewGame {
  readonly variant: string;
  readonly deal?: number | undefined;
  readonly board?: string | undefined;
  readonly jokers?: Jokers | undefined;
  readonly undo?: boolean | undefined;
  /** For a variant with a stock. */
  readonly rules?: HouseRules | undefined;
}

/** A checked and complete `NewGame`: passing it to `newGame` deals the same game again. */
export type Setup = GameOptions &
  RulesChoice &
  (
    | { readonly deal: number; readonly board?: undefined }
    | { readonly board: string; readonly deal?: undefined }
  );

export function checkOptions(variant: Variant, jokers: unknown, undo: unknown): GameOptions {
  if (jokers !== 0 && jokers !== 1 && jokers !== 'unlimited') {
    const given = clipValue(jokers);
    throw new GameError('bad-options', `Jokers are 0, 1 or “unlimited”, not ${quote(given)}.`, {
      reason: 'bad-jokers',
      given,
    });
  }
  if (jokers !== 0 && variant.offeredJokers.every((offered) => offered === 0)) {
    throw new GameError('bad-options', `${variant.name} is played without jokers.`, {
      reason: 'takes-no-jokers',
      variant: variant.id,
    });
  }
  if (typeof undo !== 'boolean') {
    const given = clipValue(undo);
    throw new GameError('bad-options', `Undo is true or false, not ${quote(given)}.`, {
      reason: 'bad-undo',
      given,
    });
  }
  return { jokers, undo };
}

export function setUp(wanted: NewGame): { setup: Setup; board: Board } {
  const variant = rulesOf({ variant: variantOf(wanted.variant).id, rules: wanted.rules });
  const choice = toRulesChoice(variant);
  const options = checkOptions(
    variant,
    wanted.jokers ?? variant.defaultJokers,
    wanted.undo ?? true,
  );
  if (wanted.board === undefined) {
    const deal = wanted.deal === undefined ? randomDeal() : parseDeal(wanted.deal);
    return { setup: { ...choice, deal, ...options }, board: dealBoard(variant, deal) };
  }
  if (wanted.deal !== undefined) {
    throw new GameError('bad-options', 'Give a deal number or a board, not both.', {
      reason: 'deal-and-board',
    });
  }
  const board = parseBoard(variant, wanted.board);
  return { setup: { ...choice, board: writeBoard(variant, board), ...options }, board };
}
