// Finds the game or the position that a request to the solver names.
import { GameError, newGame, parsePosition, resumeGame, variantOf } from '@longrun/engine';
import type { Game, NewGame, Position } from '@longrun/engine';
import { replayMoves } from '../match/refusals.ts';
import { Problem } from '../problem.ts';

interface Named extends NewGame {
  readonly position?: string | undefined;
  readonly moves?: readonly string[] | undefined;
}

function parseText({ variant, rules }: Named, text: string): Position {
  return parsePosition({ variant: variantOf(variant).id, rules }, text);
}

/** A position's text is board text, so it may come under either name. */
export function findPosition(named: Named): Position {
  const { position, board, deal } = named;
  const [text, second] = [position, board, deal].filter((given) => given !== undefined);
  if (typeof text === 'string' && second === undefined) return parseText(named, text);
  const detail = 'Give a “position”, with no “board” or “deal” beside it.';
  throw new Problem('invalid-request', detail, { field: 'position' });
}

/**
 * A board that merely lacks a card could pass for a position, but is likelier to be a slip. So only
 * a mark for a card that has gone makes it one.
 */
function findPositionInBoard(named: Named, { detail }: GameError): Position | null {
  const { board = '' } = named;
  // Hyphens in a title are no mark, and the board's reader has no quarrel with them.
  const isMarked = 'given' in detail && board.includes('--');
  try {
    const position = parseText(named, board);
    return isMarked || position.tableau.includes(null) ? position : null;
  } catch (error) {
    if (isMarked) throw error;
    return null;
  }
}

function openGame(named: Named): Game {
  if (named.position !== undefined) return resumeGame(findPosition(named), named);
  try {
    return newGame(named);
  } catch (error) {
    const isBadBoard = error instanceof GameError && error.code === 'bad-board';
    const position = isBadBoard && findPositionInBoard(named, error);
    if (!position) throw error;
    return resumeGame(position, named);
  }
}

/** The game after its moves, from a deal, a board or a position with every card known. */
export function findGame(named: Named): Game {
  const game = openGame(named);
  if ((named.deal ?? named.board ?? named.position) === undefined) {
    throw new Problem('invalid-request', 'Give a “deal” number or a “board”.', { field: 'deal' });
  }
  return replayMoves(game, named.moves ?? []);
}
