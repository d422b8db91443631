import { rulesOf, type GameEvent } from '@longrun/engine';
import { listMoveEvents, type TableState } from '../table/table-state.ts';

const LIFT_EVERY = 5;
const GREATEST_LIFT = 3;

/** What a move meant, for the eye, the ear and the hand alike. */
export interface Moment {
  readonly move: GameEvent;
  /** 1 at a run of 5, 2 at 10, and 3 at 15 and every fifth card after. Otherwise 0. */
  readonly lift: number;
  /** Whether the card was the last of a peak, a column or a part. */
  readonly summit: boolean;
  readonly won: boolean;
}

/** Of many moves at once, only the last is felt. */
export function findMoment({ view, events }: Pick<TableState, 'view' | 'events'>): Moment | null {
  const won = events.at(-1)?.type === 'won';
  // A server tells of the win after its last card has been shown.
  const move = listMoveEvents(events).at(-1) ?? (won ? events.at(-1) : undefined);
  if (!move) return null;
  if (move.type !== 'played') return { move, lift: 0, summit: false, won };
  const { tops, slots } = rulesOf(view);
  return {
    move,
    lift: move.run % LIFT_EVERY ? 0 : Math.min(move.run / LIFT_EVERY, GREATEST_LIFT),
    // A card that lay alone is no peak.
    summit: tops.includes(move.slot) && slots[move.slot]?.coveredBy.length !== 0,
    won,
  };
}
