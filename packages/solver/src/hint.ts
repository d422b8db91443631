import { GameError, type TableMove, type View } from '@longrun/engine';
import { fairPlan } from './hint/fair-plan.ts';
import type { Plan } from './hint/plan.ts';
import { findReason, type HintDetail } from './hint/reason.ts';
import { writeReason } from './hint/reason-text.ts';
import { sightOfView, type Sight } from './hint/sight.ts';

export interface Hint {
  readonly move: TableMove;
  /** For players: `Play 7♥: it turns up two cards.` */
  readonly reason: string;
  /** The same reason as a code with parameters, for a client that words it itself. */
  readonly detail: HintDetail;
}

function explainMove(sight: Sight, move: TableMove, plan: Plan): Hint {
  const detail = findReason(sight, plan);
  return { move, reason: writeReason(detail), detail };
}

/**
 * The move that looks most likely to win, judged from the view alone. Null when there is no move,
 * or only a joker that would not help.
 */
export function hint(view: View): Hint | null {
  if (!Array.isArray((view as Partial<View> | null)?.legalMoves)) {
    throw new GameError('bad-options', 'A hint needs a view: call hint(view(game)).', {
      reason: 'no-view',
    });
  }
  if (view.legalMoves.length === 0) return null;
  const sight = sightOfView(view);
  const plan = fairPlan(sight);
  const [move] = plan.moves;
  if (move) return explainMove(sight, move, plan);
  // A search may stop where going on gains nothing, but a card or a draw does no harm.
  const [harmless] = view.legalMoves.filter((legal) => legal !== 'joker');
  return harmless ? explainMove(sight, harmless, { moves: [harmless] }) : null;
}
