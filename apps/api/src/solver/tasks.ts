// Everything that the API asks of the solver. Arguments and results travel as JSON.
import { fromRecord, GameError, newGame, parsePosition } from '@longrun/engine';
import { playAll, resumeGame, rulesOf, toRecord, viewPosition } from '@longrun/engine';
import type {
  Game,
  GameRecord,
  Move,
  Position,
  RulesChoice,
  VariantId,
  View,
} from '@longrun/engine';
import type { HoleMarks } from '@longrun/match';
import { resultOf, type Par, type Result } from '@longrun/scoring';
import * as solver from '@longrun/solver';

/** About 3 s of a core. A numbered deal needs far less, so only a contrived game runs out. */
const REQUEST_BUDGET = 150_000_000;

/** A game that was resumed from a position has that position in place of its board. */
function replay(record: GameRecord): Game {
  if (record.board === undefined) return fromRecord(record);
  return playAll(resumeGame(parsePosition(record, record.board), record), record.moves);
}

function advise(position: Position): solver.Advice {
  const stock = position.stock.map((card) => (card === 'unseen' ? null : card));
  return solver.advice(viewPosition(position), { stock });
}

function findBestScore(record: GameRecord): solver.BestScore {
  // The solver's own budget for a game without a stock is smaller already.
  const options = rulesOf(record).stock > 0 ? { budget: REQUEST_BUDGET } : {};
  return solver.bestScore(replay(record), options);
}

function findHoleMarks(record: GameRecord): HoleMarks {
  const { score, won, exact } = findBestScore(record);
  return { par: { score, won, exact }, coach: resultOf(solver.coachGame(fromRecord(record))) };
}

async function dealDaily(
  secret: string,
  variant: VariantId,
  date: string,
): Promise<{ deal: number; par: Par }> {
  const deal = await solver.dailyDeal(secret, variant, date);
  const game = newGame({ variant, deal, ...solver.dailyOptions(variant) });
  const { score, won, exact } = solver.bestScore(game);
  return { deal, par: { score, won, exact } };
}

interface DealTerms {
  readonly difficulty?: solver.Difficulty | undefined;
}

/** The search can give up, and a thrown error would reach the caller as a fault of the server's. */
function findHouseDeal(
  choice: RulesChoice,
  terms?: DealTerms,
): number | Pick<GameError, 'code' | 'message' | 'detail'> {
  try {
    return solver.winnableDeal(choice, terms);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { code: error.code, message: error.message, detail: error.detail };
  }
}

function makePuzzle(number: number): { number: number; difficulty: number; record: GameRecord } {
  const { difficulty, game } = solver.puzzle(number);
  return { number, difficulty, record: toRecord(game) };
}

function makeChallenge(number: number): Omit<solver.Challenge, 'game'> & { record: GameRecord } {
  const { game, ...rest } = solver.challenge(number);
  return { ...rest, record: toRecord(game) };
}

/** The record has no moves, so that all games of one deal ask the same question. */
function findCoachResult(opening: GameRecord): Result {
  return resultOf(solver.coachGame(fromRecord(opening)));
}

const TASKS = {
  challenge: makeChallenge,
  puzzle: makePuzzle,
  judgePuzzle: (number: number, moves: readonly Move[]): solver.Judgement =>
    solver.judgePuzzle(solver.puzzle(number), moves),
  winnableDeal: (variant: VariantId, terms?: DealTerms): number =>
    solver.winnableDeal(variant, terms),
  difficulty: (opening: GameRecord): solver.Difficulty | null =>
    solver.difficulty(fromRecord(opening)),
  houseDeal: findHouseDeal,
  dailyDeal: dealDaily,
  hint: (view: View, goal: solver.HintGoal | 'coach' = 'win'): solver.Hint | null =>
    solver.hint(view, { goal: goal === 'coach' ? solver.coachGoal(view) : goal }),
  solve: (
    record: GameRecord,
    options: { useJokers: boolean; shortest: boolean },
  ): solver.Solution => solver.solve(replay(record), options),
  advice: advise,
  bestScore: findBestScore,
  holeMarks: findHoleMarks,
  review: (record: GameRecord): solver.Review =>
    solver.review(fromRecord(record), { budget: REQUEST_BUDGET }),
  fairReview: (record: GameRecord): solver.FairReview => solver.fairReview(fromRecord(record)),
  coachResult: findCoachResult,
};

export type Tasks = typeof TASKS;
export type TaskName = keyof Tasks;

export interface Question {
  readonly task: TaskName;
  readonly args: readonly unknown[];
}

/** The task's result, as JSON. */
export async function runTask({ task, args }: Question): Promise<string> {
  const run = TASKS[task] as (...args: readonly unknown[]) => unknown;
  return JSON.stringify(await run(...args));
}
