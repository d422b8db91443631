// Finished holes are past games like any other, and their ids say which round they belong to. So
// best rounds go wherever the history goes: into an export, and to a linked device.
import { countStrokes, findCourse, HOLES, isFinished, type CourseId } from '@longrun/match';
import { addToHistory, readHistory } from '../storage/history.ts';
import { readGameFields, type PastGame } from '../storage/past-game.ts';
import { forgetRound, isInHand, loadRounds, reloadRound } from './saved-round.ts';
import type { SavedRound } from './saved-round.ts';

/** The scorecards of this many ended rounds can be opened again. */
const ENDED_KEPT = 3;

export interface PastRound {
  /** The id of each of its holes, without the hole's number; or that of its match. */
  readonly id: string;
  readonly course: CourseId;
  readonly strokes: number;
}

export function nameRoundId({ course, number, attempt }: SavedRound): string {
  return `round.${course}.${number}.${attempt}`;
}

export function nameHoleId(round: SavedRound, hole: number): string {
  return `${nameRoundId(round)}.${hole}`;
}

/** Adds the finished holes that the history lacks. */
export async function archiveHoles(round: SavedRound): Promise<void> {
  for (const [index, { game, fresh, helped, playedAt }] of round.holes.entries()) {
    if (!isFinished({ game })) return;
    const known = { id: nameHoleId(round, index + 1), fresh, helped, finishedAt: playedAt };
    await addToHistory({ ...known, ...readGameFields(game), daily: null, shareOfPar: null });
  }
}

/** Archives what a closed tab did not get to, and then drops the older of the ended rounds. */
export async function tidyRounds(): Promise<void> {
  const ended = loadRounds().filter((round) => !isInHand(round));
  for (const [index, round] of ended.entries()) {
    await archiveHoles(round);
    if (index >= ENDED_KEPT && reloadRound(round) === round) forgetRound(round);
  }
}

/** The rounds that may set a best: nine holes, all on unseen cards and without a hint. */
export function listCountedRounds(games: readonly PastGame[]): PastRound[] {
  const rounds = new Map<string, PastRound & { readonly holes: number }>();
  for (const game of games) {
    const [, id, name] = /^(round\.(\w+)\.\d+\.\w+)\.[1-9]$/.exec(game.id) ?? [];
    const course = findCourse(name)?.id;
    if (!id || !course || !game.fresh || game.helped) continue;
    const { strokes = 0, holes = 0 } = rounds.get(id) ?? {};
    rounds.set(id, { id, course, strokes: strokes + countStrokes(game), holes: holes + 1 });
  }
  return [...rounds.values()]
    .filter(({ holes }) => holes === HOLES)
    .map(({ id, course, strokes }) => ({ id, course, strokes }));
}

export async function readCountedRounds(): Promise<PastRound[]> {
  return listCountedRounds(await readHistory());
}
