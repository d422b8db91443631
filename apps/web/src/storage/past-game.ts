import { toRulesChoice, toRecord, view, type Game, type GameRecord } from '@longrun/engine';
import { resultOf, type FinishedGame } from '@longrun/scoring';
import * as v from 'valibot';
import { CountSchema, hasSoundRules, JokersSchema, RulesSchema } from './schemas.ts';
import { TimeSchema, VariantSchema } from './schemas.ts';

/** A finished game in the history, with its result beside its record. */
export interface PastGame extends FinishedGame {
  readonly id: string;
  readonly finishedAt: number;
  /** Null for a daily, whose deal the server keeps to itself while it is open. */
  readonly record: GameRecord | null;
  /** The date of a ranked daily. */
  readonly daily: string | null;
  /** Time spent playing. Dailies, and games finished before it was kept, have none. */
  readonly seconds?: number;
  /** What a game for strokes has in place of a share of par. */
  readonly overPar?: number;
  /** A daily from a file, with no record to replay. The server's result replaces it. */
  readonly unverified?: boolean;
}

const MAX_ID_LENGTH = 100;

const FieldsSchema = v.object({
  id: v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_ID_LENGTH)),
  finishedAt: TimeSchema,
  record: v.nullable(v.custom<GameRecord>((record) => typeof record === 'object')),
  daily: v.nullable(v.pipe(v.string(), v.isoDate())),
  variant: VariantSchema,
  rules: v.optional(RulesSchema),
  jokers: JokersSchema,
  undo: v.boolean(),
  won: v.boolean(),
  score: v.pipe(v.number(), v.safeInteger()),
  longestRun: CountSchema,
  fresh: v.boolean(),
  helped: v.boolean(),
  shareOfPar: v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  seconds: v.optional(CountSchema),
  overPar: v.optional(CountSchema),
  unverified: v.optional(v.boolean()),
});

/** The record is checked only when it is replayed. */
export const PastGameSchema: v.GenericSchema<PastGame> = v.pipe(
  FieldsSchema,
  v.forward(
    v.check((game) => hasSoundRules(game)),
    ['rules'],
  ),
);

/** The fields of a past game that follow from the game itself. */
export function readGameFields(
  game: Game,
): Omit<PastGame, 'id' | 'finishedAt' | 'daily' | 'fresh' | 'helped' | 'shareOfPar'> {
  const { jokers, undo } = game.setup;
  return {
    record: toRecord(game),
    ...toRulesChoice(game.setup),
    jokers,
    undo,
    ...resultOf(game),
    longestRun: view(game).longestRun,
  };
}
