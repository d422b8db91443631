import { cardLabel, type ErrorDetail, type GameError } from '@longrun/engine';
import { say, type MessageId } from './catalogues/en/refusals.ts';
import { nameVariant } from './names.ts';

type MoveFault = Extract<ErrorDetail, { reason: MessageId }>;

export function isMoveFault(detail: ErrorDetail): detail is MoveFault {
  return say.has(detail.reason);
}

export function explainMoveFault(fault: MoveFault): string {
  switch (fault.reason) {
    case 'game-over':
      return say(fault.reason, fault);
    case 'move-limit':
      return say(fault.reason, fault);
    case 'covered':
      return say(fault.reason, { card: cardLabel(fault.card) });
    case 'does-not-fit':
    case 'no-wrap':
    case 'no-house-wrap':
    case 'dead-king':
      return say(fault.reason, {
        card: cardLabel(fault.card),
        waste: cardLabel(fault.waste),
        variant: nameVariant(fault.variant),
      });
    default:
      return say(fault.reason);
  }
}

/** Why a move is refused. Unlike `explainError`, it brings no other messages into a bundle. */
export function explainRefusal({ detail, message }: GameError): string {
  return isMoveFault(detail) ? explainMoveFault(detail) : message;
}
