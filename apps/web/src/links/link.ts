import {
  MAX_BOARD_BYTES,
  MAX_MOVES,
  newGame,
  parseDeal,
  parseMove,
  playAll,
  variantOf,
} from '@longrun/engine';
import type { Game, Jokers, Move, Setup, VariantId } from '@longrun/engine';

export type Link =
  | { readonly kind: 'home' }
  | { readonly kind: 'variant' | 'daily'; readonly variant: VariantId }
  | { readonly kind: 'deal' | 'replay'; readonly game: Game };

/** A link that cannot be read for a reason of its own; the engine's refusals pass through. */
export class LinkError extends Error {}

// No rank is one of these letters, so moves need nothing between them. W is for wild.
const LETTERS: Partial<Record<Move, string>> = { draw: 'd', joker: 'w', undo: 'u', resign: 'r' };
const WORDS = new Map(Object.entries(LETTERS).map(([move, letter]) => [letter, move]));
const JOKERS = new Map<string, Jokers>([
  ['0', 0],
  ['1', 1],
  ['unlimited', 'unlimited'],
]);
const UNDO = new Map([
  ['on', true],
  ['true', true],
  ['off', false],
  ['false', false],
]);

/** Room for the longest board, percent-encoded, and the longest game. */
const MAX_LINK_LENGTH = 3 * MAX_BOARD_BYTES + 2 * MAX_MOVES + 200;

export function dealLink({ variant, deal, board, jokers, undo }: Setup): string {
  const query = new URLSearchParams({ variant });
  if (deal === undefined) query.set('board', board);
  else query.set('deal', String(deal));
  if (jokers !== variantOf(variant).defaultJokers) query.set('jokers', String(jokers));
  if (!undo) query.set('undo', 'off');
  return `/?${query.toString()}`;
}

export function replayLink({ setup, moves }: Game): string {
  return `${dealLink(setup)}&moves=${moves.map((move) => LETTERS[move] ?? move).join('')}`;
}

export function dailyLink(variant: VariantId): string {
  return `/?daily=${variant}`;
}

function readMoves(text: string): Move[] {
  const words = text.toLowerCase().match(/[dwur]|[^]{1,2}/g) ?? [];
  return words.map((word) => parseMove(WORDS.get(word) ?? word));
}

function readOption<T>(
  query: URLSearchParams,
  name: string,
  choices: Map<string, T>,
): T | undefined {
  const text = query.get(name);
  if (text === null) return undefined;
  const choice = choices.get(text.trim().toLowerCase());
  if (choice !== undefined) return choice;
  throw new LinkError(`The link’s “${name}” must be one of: ${[...choices.keys()].join(', ')}.`);
}

/** Reads an address's query. Names it does not know are passed over, as other sites add their own. */
export function parseLink(search: string): Link {
  if (search.length > MAX_LINK_LENGTH) throw new LinkError('The link is longer than any game.');
  const query = new URLSearchParams(search);
  const [daily, variant, deal, board, moves] = ['daily', 'variant', 'deal', 'board', 'moves'].map(
    (name) => query.get(name) ?? undefined,
  );
  if (daily !== undefined) return { kind: 'daily', variant: variantOf(daily).id };
  const named = deal ?? board;
  if (variant === undefined) {
    if ((named ?? moves) === undefined) return { kind: 'home' };
    throw new LinkError('The link does not say which game it is for.');
  }
  if (named === undefined) {
    if (moves === undefined) return { kind: 'variant', variant: variantOf(variant).id };
    throw new LinkError('The link has moves, but no deal to play them on.');
  }
  const game = newGame({
    variant,
    deal: deal === undefined ? undefined : parseDeal(deal),
    board,
    jokers: readOption(query, 'jokers', JOKERS),
    undo: readOption(query, 'undo', UNDO),
  });
  return moves === undefined
    ? { kind: 'deal', game }
    : { kind: 'replay', game: playAll(game, readMoves(moves)) };
}
