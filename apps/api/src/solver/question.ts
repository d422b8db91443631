// Finds the game or the position that a request to the solver names.
import { GameError, newGame, parsePosition, resumeGame, variantOf } from '@longrun/engine';
import type { Game, NewGame, Position } from '@longrun/engine';
import { replayMoves } from '../match/refusals.ts';
import { Problem } from '../problem.ts';

interface PositionRequest extends NewGame {
  readonly position?: string | undefined;
  readonly moves?: readonly string[] | undefined;
}

function parseText({ variant, rules }: PositionRequest, text: string): Position {
  return parsePosition({ variant: variantOf(variant).id, rules }, text);
}

/** A position's text is board text, so it may come under either name. */
export function findPosition(request: PositionRequest): Position {
  const { position, board, deal } = request;
  const [text, second] = [position, board, deal].filter((given) => given !== undefined);
  if (typeof text === 'string' && second === undefined) return parseText(request, text);
  const detail = 'Give a “position”, with no “board” or “deal” beside it.';
  throw new Problem('invalid-request', detail, { field: 'position' });
}

/**
 * A board that merely lacks a card could pass for a position, but is likelier to be a slip. So only
 * a mark for a card that has gone makes it one.
 */
function findPositionInBoard(request: PositionRequest, { detail }: GameError): Position | null {
  const { board = '' } = request;
  // `--` marks a card that has gone, but a title may hold one too. So the error must be about a card.
  const isMarked = 'given' in detail && board.includes('--');
  try {
    const position = parseText(request, board);
    return isMarked || position.tableau.includes(null) ? position : null;
  } catch (error) {
    if (isMarked) throw error;
    return null;
  }
}

function openGame(request: PositionRequest): Game {
  if (request.position !== undefined) return resumeGame(findPosition(request), request);
  try {
    return newGame(request);
  } catch (error) {
    const isBadBoard = error instanceof GameError && error.code === 'bad-board';
    const position = isBadBoard && findPositionInBoard(request, error);
    if (!position) throw error;
    return resumeGame(position, request);
  }
}

/** The game after its moves, from a deal, a board or a position with every card known. */
export function findGame(request: PositionRequest): Game {
  const game = openGame(request);
  if ((request.deal ?? request.board ?? request.position) === undefined) {
    throw new Problem('invalid-request', 'Give a “deal” number or a “board”.', { field: 'deal' });
  }
  return replayMoves(game, request.moves ?? []);
}
