import { rulesOf, type GameEvent } from '@longrun/engine';
import { listMoveEvents, type TableState } from '../table/table-state.ts';

const MILESTONE_EVERY = 5;
const GREATEST_MILESTONE = 3;

/** What the animation, the sound and the vibration of a move go by. */
export interface MoveEffect {
  readonly move: GameEvent;
  /** 1 at a run of 5, 2 at 10, and 3 at 15 and every fifth card after. Otherwise 0. */
  readonly milestone: number;
  /** Whether the card was the last of a peak, a column or a part. */
  readonly summit: boolean;
  readonly won: boolean;
}

/** Of many moves at once, only the last has an effect. */
export function findMoveEffect({
  view,
  events,
}: Pick<TableState, 'view' | 'events'>): MoveEffect | null {
  const won = events.at(-1)?.type === 'won';
  // A server tells of the win after its last card has been shown.
  const move = listMoveEvents(events).at(-1) ?? (won ? events.at(-1) : undefined);
  if (!move) return null;
  if (move.type !== 'played') return { move, milestone: 0, summit: false, won };
  const { tops, slots } = rulesOf(view);
  return {
    move,
    milestone:
      move.run % MILESTONE_EVERY ? 0 : Math.min(move.run / MILESTONE_EVERY, GREATEST_MILESTONE),
    // A card that lay alone is no peak.
    summit: tops.includes(move.slot) && slots[move.slot]?.coveredBy.length !== 0,
    won,
  };
}
