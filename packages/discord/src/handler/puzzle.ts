import type { TableMove } from '@longrun/engine';
import { dailyDate, dailyPuzzleNumber } from '@longrun/solver';
import type { PuzzleButton } from '../message/puzzle-button.ts';
import { puzzleMessage } from '../message/puzzle.ts';
import type { Request } from './request.ts';

async function showTry(
  { api, answer }: Request,
  date: string,
  moves: TableMove[],
  solving = false,
): Promise<void> {
  const tried = await api.tryPuzzle(dailyPuzzleNumber(date), moves);
  await answer.show(() => puzzleMessage({ date, moves }, tried, solving));
}

export function offerPuzzle(request: Request): Promise<void> {
  request.answer.keepPrivate();
  return showTry(request, dailyDate(request.now()), []);
}

/** A button names its day, so it still works after midnight. */
export function pressOnPuzzle(request: Request, button: PuzzleButton): Promise<void> {
  const { date, moves, action } = button;
  const added = action === 'back' || action === 'solve' ? [] : [action];
  return showTry(request, date, [...moves, ...added], action === 'solve');
}
