// Results as D1 holds them.
import type { GameRecord, HouseRules, Jokers, VariantId } from '@longrun/engine';
import type { FinishedGame } from '@longrun/scoring';

export type GameKind = 'casual' | 'solo' | 'daily' | 'table' | 'race';

/** A finished game as its referee reports it. */
export interface ResultEntry {
  /** The game's id. */
  readonly id: string;
  readonly result: Omit<FinishedGame, 'fresh'> & { readonly seconds?: number | null | undefined };
  readonly finishedAt: number;
  readonly record: GameRecord | null;
}

export interface ResultRow {
  readonly id: number;
  readonly kind: GameKind;
  /** Of any daily, ranked or not. */
  readonly date: string | null;
  readonly finishedAt: number;
  readonly variant: VariantId;
  /** House rules, as JSON. A result that has any has its record, which holds them. */
  readonly rules: string | null;
  readonly jokers: '0' | '1' | 'unlimited';
  readonly undo: number;
  readonly fresh: number;
  readonly helped: number;
  readonly won: number;
  readonly score: number;
  readonly longestRun: number;
  readonly shareOfPar: number | null;
  readonly seconds: number | null;
}

/** The columns of a `ResultRow`, from `results` joined with `game_details` and `history`. */
export const RESULT_COLUMNS = `results.id,
  coalesce(kind, iif(results.daily_date IS NULL, 'solo', 'daily')) AS kind,
  coalesce(game_details.daily_date, results.daily_date) AS date, finished_at AS finishedAt,
  variant, record -> 'rules' AS rules, jokers, undo, fresh, helped, won, score, longest_run AS longestRun,
  share_of_par AS shareOfPar, seconds`;

export const WITH_DETAILS = 'LEFT JOIN game_details ON game_details.id = results.game_id';

const JOKERS = { 0: 0, 1: 1, unlimited: 'unlimited' } as const satisfies Record<string, Jokers>;

export function toFinishedGame(row: ResultRow): FinishedGame & { seconds: number | null } {
  const { variant, score, longestRun, shareOfPar, seconds } = row;
  return {
    ...{ variant, score, longestRun, shareOfPar, seconds },
    ...(row.rules !== null && { rules: JSON.parse(row.rules) as HouseRules }),
    jokers: JOKERS[row.jokers],
    undo: row.undo === 1,
    fresh: row.fresh === 1,
    helped: row.helped === 1,
    won: row.won === 1,
  };
}
