import { cardLabel, rankOf, type Card } from './card.ts';
import type { MoveFault } from './error-detail.ts';
import { GameError } from './error.ts';
import type { Game } from './game.ts';
import { rulesOf } from './house-rules.ts';
import { isCard, MAX_MOVES, type Move } from './move.ts';
import {
  ACE_TO_KING,
  canUndo,
  fits,
  isDeadKing,
  countJokersLeft,
  findStatus,
  readWasteTop,
} from './rules.ts';
import type { Variant } from './variant.ts';
import { viewSlot, type SlotView, type View } from './view.ts';

type Misfit = Extract<MoveFault, { waste: Card }>['reason'];

/** All that a refusal may depend on. None of it is hidden, so guessing at moves reveals nothing. */
interface VisibleState extends Pick<
  View,
  'variant' | 'rules' | 'options' | 'status' | 'waste' | 'stock' | 'jokersLeft' | 'canUndo'
> {
  readonly atMoveLimit: boolean;
  readonly find: (card: Card) => SlotView | undefined;
}

function refuse(detail: MoveFault, message: string): GameError {
  return new GameError('waste' in detail ? 'does-not-fit' : detail.reason, message, detail);
}

function refuseMisfit(variant: Variant, card: Card, waste: Card): GameError {
  const misfit = (reason: Misfit, advice: string): GameError =>
    refuse(
      { reason, card, waste, variant: variant.id },
      `${cardLabel(card)} does not fit on ${cardLabel(waste)}: ${advice}.`,
    );
  if (isDeadKing(variant, waste))
    return misfit('dead-king', 'in this game, no card goes on a king');
  if (Math.abs(rankOf(card) - rankOf(waste)) !== ACE_TO_KING)
    return misfit('does-not-fit', 'play a card one rank higher or lower');
  return variant.house?.kings
    ? misfit('no-house-wrap', 'by your house rules, king and ace are not neighbours')
    : misfit('no-wrap', `in ${variant.name}, king and ace are not neighbours`);
}

function refuseCard(known: VisibleState, card: Card): GameError | null {
  const { waste, find } = known;
  const variant = rulesOf(known);
  const shown = find(card);
  if (!shown?.card)
    return refuse({ reason: 'not-on-tableau' }, 'That card is not face up on the tableau.');
  if (shown.state === 'covered')
    return refuse({ reason: 'covered', card }, `${cardLabel(card)} is still covered.`);
  if (waste === null || waste === 'joker' || fits(variant, card, waste)) return null;
  return refuseMisfit(variant, card, waste);
}

function refuseMove(known: VisibleState, move: Move): GameError | null {
  const { status } = known;
  if (status === 'won' || status === 'lost')
    return refuse({ reason: 'game-over', status }, `This game is over: it was ${status}.`);
  if (move === 'resign') return null;
  if (known.atMoveLimit) {
    return refuse(
      { reason: 'move-limit', limit: MAX_MOVES },
      `A game has at most ${MAX_MOVES} moves. This one can only be resigned.`,
    );
  }
  if (isCard(move)) return refuseCard(known, move);
  if (move === 'draw')
    return known.stock > 0 ? null : refuse({ reason: 'stock-empty' }, 'The stock is empty.');
  if (move === 'joker') {
    if (known.jokersLeft === 0)
      return refuse({ reason: 'no-joker' }, 'There is no joker left to play.');
    if (known.waste !== 'joker') return null;
    return refuse({ reason: 'joker-on-top' }, 'A joker is already on top: play any exposed card.');
  }
  if (!known.options.undo)
    return refuse({ reason: 'undo-off' }, 'This game is played without undo.');
  return known.canUndo
    ? null
    : refuse({ reason: 'nothing-to-undo' }, 'There is nothing to take back.');
}

/** Throws the reason why a move is refused, if it is. A whole view would slow a long replay. */
export function checkMove(game: Game, move: Move): void {
  const known: VisibleState = {
    variant: game.setup.variant,
    rules: game.setup.rules,
    options: game.setup,
    status: findStatus(game),
    waste: readWasteTop(game),
    stock: game.stock.length,
    jokersLeft: countJokersLeft(game),
    canUndo: canUndo(game),
    atMoveLimit: game.moves.length >= MAX_MOVES,
    find: (card) => viewSlot(game, game.tableau.indexOf(card)),
  };
  const error = refuseMove(known, move);
  if (error) throw error;
}

/** The error that `play` would throw, or null, for a client that holds only the view. */
export function refusalOf(view: View, move: Move): GameError | null {
  // Only at the move limit is a game stuck with nothing on offer.
  const atMoveLimit = view.status === 'stuck' && view.legalMoves.length === 0 && !view.canUndo;
  const find = (card: Card): SlotView | undefined =>
    view.tableau.find((shown) => shown.card === card);
  return refuseMove({ ...view, atMoveLimit, find }, move);
}
