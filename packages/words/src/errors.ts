import type { ErrorDetail } from '@longrun/engine';
import { explainBoardFault } from './boards.ts';
import { say } from './catalogues/en/errors.ts';
import { quoteGiven } from './given.ts';
import { formatSeries } from './lists.ts';
import { nameVariant } from './names.ts';
import { explainMoveFault, isMoveFault } from './refusals.ts';

/** The sentence for the `detail` of any `GameError`. */
export function explainError(detail: ErrorDetail): string {
  if (isMoveFault(detail)) return explainMoveFault(detail);
  switch (detail.reason) {
    case 'deal-and-board':
    case 'bad-budget':
    case 'bad-difficulty':
    case 'bad-use-jokers':
    case 'bad-shortest':
    case 'bad-challenge-goal':
    case 'bad-rating':
    case 'bad-time':
    case 'bad-date':
    case 'no-secret':
    case 'no-view':
    case 'bad-goal':
    case 'bad-stock':
    case 'newer-record':
    case 'record-not-object':
    case 'record-without-deal':
    case 'record-without-options':
    case 'record-without-moves':
      return say(detail.reason);
    case 'unknown-move':
    case 'bad-jokers':
    case 'bad-undo':
    case 'record-version':
    case 'rules-not-object':
    case 'bad-face-down':
    case 'layout-not-text':
      return say(detail.reason, { given: quoteGiven(detail.given) });
    case 'bad-deal':
      return say(detail.reason, { given: quoteGiven(detail.given), limit: detail.limit });
    case 'takes-no-jokers':
    case 'takes-no-rules':
      return say(detail.reason, { variant: nameVariant(detail.variant) });
    case 'unknown-variant':
    case 'unknown-rule':
    case 'bad-kings':
    case 'bad-scoring':
      return say(detail.reason, {
        given: quoteGiven(detail.given),
        known: formatSeries(detail.known),
      });
    case 'no-daily':
      return say(detail.reason, {
        variant: nameVariant(detail.variant),
        known: formatSeries(detail.known),
      });
    case 'bad-puzzle':
    case 'bad-challenge':
    case 'record-too-long':
    case 'layout-too-long':
      return say(detail.reason, detail);
    case 'no-winnable-deal':
      return say(detail.reason, detail);
    case 'needs-three-peaks':
      return say(detail.reason, detail);
    case 'layout-mark':
      return say(detail.reason, { given: quoteGiven(detail.given), row: detail.row });
    case 'layout-tab':
    case 'layout-crowded':
      return say(detail.reason, detail);
    case 'layout-too-high':
    case 'layout-too-wide':
    case 'layout-too-many':
      return say(detail.reason, detail);
    case 'layout-too-few':
      return say(detail.reason, detail);
    case 'record-refused':
      return say(detail.reason, { cause: explainError(detail.cause) });
    case 'other':
      return detail.message;
    default:
      return explainBoardFault(detail);
  }
}
