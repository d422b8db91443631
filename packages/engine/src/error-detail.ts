import type { BoardFault } from './board-fault.ts';
import type { Card } from './card.ts';
import type { PositionFault } from './position-fault.ts';
import type { RulesFault } from './rules-fault.ts';
import type { VariantId } from './variant.ts';

/** A value that a caller gave, cut short enough to be shown. */
export type Given =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'nothing' | 'list' | 'object' };

/** Why a move is refused. */
export type MoveFault =
  | { readonly reason: 'not-on-tableau' | 'stock-empty' | 'no-joker' | 'joker-on-top' }
  | { readonly reason: 'undo-off' | 'nothing-to-undo' }
  | { readonly reason: 'game-over'; readonly status: 'won' | 'lost' }
  | { readonly reason: 'move-limit'; readonly limit: number }
  | { readonly reason: 'covered'; readonly card: Card }
  | {
      readonly reason: 'does-not-fit' | 'no-wrap' | 'no-house-wrap' | 'dead-king';
      readonly card: Card;
      readonly waste: Card;
      readonly variant: VariantId;
    };

/** What is wrong with an argument, to the engine or to the solver. */
export type ArgumentFault =
  | { readonly reason: 'deal-and-board' | 'bad-budget' | 'bad-difficulty' | 'bad-use-jokers' }
  | { readonly reason: 'bad-shortest' }
  | { readonly reason: 'no-winnable-deal'; readonly tried: number }
  | { readonly reason: 'bad-rating' | 'bad-time' | 'bad-date' | 'no-secret' | 'no-view' }
  | { readonly reason: 'bad-goal' | 'bad-stock' }
  | { readonly reason: 'unknown-move' | 'bad-jokers' | 'bad-undo'; readonly given: Given }
  | { readonly reason: 'bad-deal'; readonly given: Given; readonly limit: number }
  | { readonly reason: 'bad-puzzle' | 'bad-challenge'; readonly limit: number }
  | { readonly reason: 'bad-challenge-goal' }
  | { readonly reason: 'takes-no-jokers'; readonly variant: VariantId }
  | {
      readonly reason: 'unknown-variant';
      readonly given: Given;
      readonly known: readonly VariantId[];
    }
  | {
      readonly reason: 'no-daily';
      readonly variant: VariantId;
      readonly known: readonly VariantId[];
    };

/** Why a record cannot be read. */
export type RecordFault =
  | { readonly reason: 'newer-record' | 'record-not-object' | 'record-without-deal' }
  | { readonly reason: 'record-without-options' | 'record-without-moves' }
  | { readonly reason: 'record-version'; readonly given: Given }
  | { readonly reason: 'record-too-long'; readonly limit: number }
  | { readonly reason: 'record-refused'; readonly cause: ErrorDetail };

/**
 * An error's exact reason with its parameters, as plain JSON, from which a client can write the
 * sentence in any language. `other` is for an error that was made without a detail.
 */
export type ErrorDetail =
  | MoveFault
  | ArgumentFault
  | RecordFault
  | BoardFault
  | PositionFault
  | RulesFault
  | { readonly reason: 'other'; readonly message: string };
