import { GameError, isCard, type TableMove, type View } from '@longrun/engine';
import { schemeOf } from '@longrun/scoring';
import { planFairly } from './hint/fair-plan.ts';
import type { HintGoal, Plan } from './hint/plan.ts';
import { findReason, type HintDetail } from './hint/reason.ts';
import { writeReason } from './hint/reason-text.ts';
import { readSight, type Sight, type StockOption } from './hint/sight.ts';

export interface Hint {
  readonly move: TableMove;
  /** For players: `Play 7♥: it turns up two cards.` */
  readonly reason: string;
  /** The same reason as a code with parameters, for a client that words it itself. */
  readonly detail: HintDetail;
}

interface HintOptions extends StockOption {
  /** The win unless stated. */
  readonly goal?: HintGoal | undefined;
}

function explainMove(sight: Sight, move: TableMove, plan: Plan): Hint {
  const detail = findReason(sight, plan);
  return { move, reason: writeReason(detail), detail };
}

/**
 * The move that looks best for the goal, judged from the view alone. Null when there is no move,
 * or only a joker that would not help.
 */
export function hint(view: View, options: HintOptions = {}): Hint | null {
  const sight = readSight(view, options);
  const { goal = 'win' } = options;
  if (!['win', 'score'].includes(goal)) {
    throw new GameError('bad-options', '“goal” is “win” or “score”.', { reason: 'bad-goal' });
  }
  if (view.legalMoves.length === 0) return null;
  const plan = planFairly(sight, goal);
  const [move] = plan.moves;
  if (move && view.legalMoves.includes(move)) return explainMove(sight, move, plan);
  // A search may stop where going on gains nothing, but a card or a free draw does no harm.
  const paysToDraw = goal === 'score' && schemeOf(view).draw < 0;
  const harmless = view.legalMoves.find(
    (legal) => isCard(legal) || (legal === 'draw' && !paysToDraw),
  );
  return harmless ? explainMove(sight, harmless, { moves: [harmless] }) : null;
}
