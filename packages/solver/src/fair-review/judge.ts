import type { Move, TableMove, View } from '@longrun/engine';
import type { Advice } from '../advice.ts';
import { coachGoal } from '../coach.ts';
import { hint } from '../hint.ts';
import type { Turn } from './turns.ts';

/** Chances run from 0 to 1. They are the coach's, and of a win without a further joker. */
export interface FairStep {
  readonly move: Move;
  /**
   * Only a `choice` counts towards accuracy. A `tried` move was taken back before it showed a card,
   * an `informed` one was made knowing a card that an undo had hidden again, and `other` is a
   * joker, an undo, resigning, or a move beyond the budget.
   */
  readonly kind: 'choice' | 'forced' | 'tried' | 'informed' | 'other';
  /** Null beyond the budget. */
  readonly before: number | null;
  /** Of the move itself, before any card that it showed. Null for a joker and an undo too. */
  readonly chance: number | null;
  readonly after: number | null;
  /** The chance that it gave up against the coach's move. */
  readonly cost: number;
  /** What the card that it turned or drew then did to the chance. */
  readonly luck: number;
  /** The coach's move, where this one had a cost. */
  readonly better: TableMove | null;
}

export interface JudgedTurn extends Omit<FairStep, 'chance' | 'after' | 'luck'> {
  readonly turn: Turn;
  readonly chance: number;
  /** What the worst move would have cost. */
  readonly stake: number;
}

function findChance({ moves }: Advice, move: Move | undefined): number {
  return moves.find((each) => each.move === move)?.chance ?? 0;
}

/** The move to measure against. Null where the coach would have played the same, or stopped. */
function findStandard(seen: View, advised: Advice, move: Move): TableMove | null {
  const goal = coachGoal(seen);
  const coached = hint(seen, { goal })?.move ?? null;
  if (coached === null || coached === move) return null;
  // Playing for points may give up some chance of a win, and the player may do as much.
  if (goal === 'score') return hint(seen)?.move === move ? null : coached;
  return coached === 'joker' ? (advised.moves[0]?.move ?? null) : coached;
}

function findKind({ move, informed, committed }: Turn, choices: number): FairStep['kind'] {
  if (move === 'joker' || move === 'undo' || move === 'resign' || choices === 0) return 'other';
  if (choices === 1) return 'forced';
  if (informed) return 'informed';
  return committed ? 'choice' : 'tried';
}

/** A move that was only tried is given its cost if `costsTries`, since that takes a hint. */
export function judgeTurn(
  turn: Turn,
  advised: Advice | undefined,
  costsTries: boolean,
): JudgedTurn {
  const { move, from } = turn;
  const chances = (advised?.moves ?? []).flatMap((each) =>
    each.move === 'joker' ? [] : [each.chance],
  );
  const kind = findKind(turn, chances.length);
  const step = { turn, move, kind, before: advised?.chance ?? null };
  if (!advised) return { ...step, chance: 0, stake: 0, cost: 0, better: null };
  const chance = findChance(advised, move);
  const mayCost = kind === 'choice' || (kind === 'tried' && costsTries) || move === 'resign';
  const standard =
    mayCost && chance < advised.chance ? findStandard(from.view, advised, move) : null;
  const cost = standard ? Math.max(0, findChance(advised, standard) - chance) : 0;
  return {
    ...step,
    chance,
    stake: kind === 'choice' ? advised.chance - Math.min(...chances) : 0,
    cost,
    better: cost > 0 ? standard : null,
  };
}
