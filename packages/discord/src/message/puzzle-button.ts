// A try at a daily puzzle is stored nowhere: each button carries all the moves made so far.
import { DECK, type TableMove } from '@longrun/engine';

export interface PuzzleButton {
  readonly to: 'puzzle';
  readonly date: string;
  readonly moves: readonly TableMove[];
  /** The next move; or `back` shows the position after the moves, and `solve` its solution. */
  readonly action: TableMove | 'back' | 'solve';
}

const PUZZLE = /^z1:(\d{4}-\d\d-\d\d):(\w{0,60}):(\w{2,5})$/;
const MOVES: readonly TableMove[] = [...DECK, 'draw'];
const ACTIONS: readonly PuzzleButton['action'][] = [...MOVES, 'back', 'solve'];

function writeMove(move: TableMove): string {
  return move === 'draw' ? 'd' : move;
}

export function formatPuzzleButton({ date, moves, action }: PuzzleButton): string {
  return `z1:${date}:${moves.map(writeMove).join('')}:${action}`;
}

export function parsePuzzleButton(text: string): PuzzleButton | null {
  const [, date, line = '', word] = PUZZLE.exec(text) ?? [];
  const action = ACTIONS.find((known) => known === word);
  const moves = (line.match(/d|..?/g) ?? []).map((written) =>
    MOVES.find((move) => writeMove(move) === written),
  );
  if (!date || !action || !moves.every((move) => move !== undefined)) return null;
  return { to: 'puzzle', date, moves, action };
}
