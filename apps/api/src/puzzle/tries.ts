import { fromRecord, view, type Card, type Game } from '@longrun/engine';
import type { GameRecord, TableMove, View } from '@longrun/engine';
import { findRatingChange, ratePuzzles, type PuzzleStanding } from '@longrun/match';
import type { Judgement } from '@longrun/solver';
import { database } from '../database.ts';
import type { Env } from '../env.ts';
import { replayMoves } from '../match/refusals.ts';
import type { Player } from '../player/players.ts';
import { askSolver } from '../solver/ask.ts';
import { enterAttempts, readAttempts } from './attempts.ts';

export interface ShownPuzzle {
  readonly number: number;
  readonly difficulty: number;
  readonly record: GameRecord;
  readonly view: View;
  readonly stock: readonly Card[];
}

export interface OwnStanding extends PuzzleStanding {
  readonly firstTry: { readonly solved: boolean; readonly change: number } | null;
}

export interface JudgedTry extends ShownPuzzle, Omit<Judgement, 'solution'> {
  readonly solution: TableMove[] | null;
  readonly you: OwnStanding | null;
}

function showCards(game: Game): Pick<ShownPuzzle, 'view' | 'stock'> {
  return { view: view(game), stock: game.stock };
}

export async function showPuzzle(env: Env, number: number): Promise<ShownPuzzle> {
  const made = await askSolver(env, 'puzzle', number);
  return { ...made, ...showCards(fromRecord(made.record)) };
}

/** Enters a try that has ended, unless an earlier one has, and then reads the standing. */
async function countTry(
  db: D1Database,
  playerId: string,
  { number: puzzle, difficulty }: ShownPuzzle,
  { status }: Judgement,
): Promise<OwnStanding> {
  if (status !== 'open') {
    const attempt = { puzzle, difficulty, solved: status === 'solved', at: Date.now(), streak: 0 };
    await enterAttempts(db, playerId, [attempt]);
  }
  const attempts = await readAttempts(db, playerId);
  const first = attempts.find((attempt) => attempt.puzzle === puzzle);
  return {
    ...ratePuzzles(attempts),
    firstTry: first ? { solved: first.solved, change: findRatingChange(attempts, puzzle) } : null,
  };
}

/** A miss is stored before it is told, so that leaving cannot dodge it. */
export async function judgeTry(
  env: Env,
  player: Player | null,
  number: number,
  typed: readonly string[],
): Promise<JudgedTry> {
  const shown = await showPuzzle(env, number);
  const game = replayMoves(fromRecord(shown.record), typed);
  const moves = game.moves.slice(shown.record.moves.length);
  const judgement = await askSolver(env, 'judgePuzzle', number, moves);
  const open = judgement.status === 'open';
  const asksStore = player && (!open || moves.length === 0);
  return {
    ...shown,
    ...showCards(game),
    ...judgement,
    solution: open ? null : judgement.solution,
    you: asksStore ? await countTry(await database(env), player.id, shown, judgement) : null,
  };
}
