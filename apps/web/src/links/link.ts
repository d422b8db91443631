import {
  toRulesChoice,
  MAX_BOARD_BYTES,
  MAX_MOVES,
  newGame,
  parseDeal,
  parseMove,
  playAll,
  variantOf,
} from '@longrun/engine';
import type { Game, Jokers, Move, RulesChoice, VariantId } from '@longrun/engine';
import { dealLink, MOVE_LETTERS, replayLink, writeLink } from '@longrun/match';
import type { Screen } from '../shell/navigation.ts';
import { readRulesQuery } from './rules-query.ts';

export { dealLink, replayLink };

export type Link =
  | { readonly kind: 'home' }
  | ({ readonly kind: 'variant' } & RulesChoice)
  | { readonly kind: 'daily'; readonly variant: VariantId; readonly date?: string }
  | { readonly kind: 'maker' | 'solve' }
  | { readonly kind: 'match' | 'puzzle' | 'challenge'; readonly id: string }
  | { readonly kind: 'round'; readonly course: string; readonly round: string }
  | { readonly kind: 'device'; readonly code: string }
  | { readonly kind: 'deal' | 'replay'; readonly game: Game };

type LinkFault =
  | 'too-long'
  | 'no-variant'
  | 'no-deal'
  | 'bad-date'
  | 'bad-jokers'
  | 'bad-undo'
  | 'bad-course'
  | 'bad-round'
  | 'bad-facedown';

/** A link that cannot be read for a reason of its own; the engine's refusals pass through. */
export class LinkError extends Error {
  readonly reason: LinkFault;

  constructor(reason: LinkFault) {
    super(reason);
    this.reason = reason;
  }
}

const WORDS = new Map(Object.entries(MOVE_LETTERS).map(([move, letter]) => [letter, move]));
const JOKERS = new Map<string, Jokers>([
  ['0', 0],
  ['1', 1],
  ['unlimited', 'unlimited'],
]);
const SWITCH = new Map([
  ['on', true],
  ['true', true],
  ['off', false],
  ['false', false],
]);

/** Room for the longest board, percent-encoded, the longest game and a layout. */
const MAX_LINK_LENGTH = 3 * MAX_BOARD_BYTES + 2 * MAX_MOVES + 600;

/** Opens the player's game under these rules, or a new one. */
export function rulesLink(choice: RulesChoice): string {
  return writeLink(toRulesChoice(choice));
}

export function dailyLink(variant: VariantId, date?: string): string {
  return `/?daily=${variant}${date === undefined ? '' : `&date=${date}`}`;
}

export function matchLink(id: string): string {
  return `/?match=${encodeURIComponent(id)}`;
}

export function deviceLink(code: string): string {
  return `/?link=${encodeURIComponent(code)}`;
}

/** Null for the player's own game, which has no link of its own. */
export function screenLink(screen: Screen): string | null {
  switch (screen.name) {
    case 'casual':
      return null;
    case 'daily':
      return dailyLink(screen.variant, screen.date);
    case 'maker':
      return '/?make=layout';
    case 'solve':
      return '/?solve';
    case 'match':
      return matchLink(screen.id);
    case 'round':
      return `/?${new URLSearchParams({ course: screen.course, round: screen.round }).toString()}`;
    case 'puzzle':
    case 'challenge':
      return `/?${screen.name}=${encodeURIComponent(screen.id)}`;
    case 'review':
      return replayLink(screen.game);
  }
}

export function findLinkedScreen(link: Link): Screen {
  if (link.kind === 'daily') return { name: 'daily', variant: link.variant, date: link.date };
  if (link.kind === 'round') return { name: 'round', course: link.course, round: link.round };
  if (link.kind === 'maker' || link.kind === 'solve') return { name: link.kind };
  if ('id' in link) return { name: link.kind, id: link.id };
  return link.kind === 'replay' ? { name: 'review', game: link.game } : { name: 'casual' };
}

function readDate(text: string | null): string | undefined {
  if (text === null) return undefined;
  const date = text.trim();
  const time = Date.parse(date);
  // A day that its month lacks rolls over, and so does not read back the same.
  if (!Number.isNaN(time) && new Date(time).toISOString() === `${date}T00:00:00.000Z`) return date;
  throw new LinkError('bad-date');
}

function readMoves(text: string): Move[] {
  const words = text.toLowerCase().match(/[dwur]|[^]{1,2}/g) ?? [];
  return words.map((word) => parseMove(WORDS.get(word) ?? word));
}

function readOption<T>(
  query: URLSearchParams,
  name: 'jokers' | 'undo' | 'facedown',
  choices: Map<string, T>,
): T | undefined {
  const text = query.get(name);
  if (text === null) return undefined;
  const choice = choices.get(text.trim().toLowerCase());
  if (choice !== undefined) return choice;
  throw new LinkError(`bad-${name}`);
}

/** Reads an address's query. Names it does not know are passed over, as other sites add their own. */
export function parseLink(search: string): Link {
  if (search.length > MAX_LINK_LENGTH) throw new LinkError('too-long');
  const query = new URLSearchParams(search);
  const [daily, variant, deal, board, moves] = ['daily', 'variant', 'deal', 'board', 'moves'].map(
    (name) => query.get(name) ?? undefined,
  );
  const code = query.get('link');
  if (code !== null) return { kind: 'device', code };
  if (query.has('solve')) return { kind: 'solve' };
  if (query.has('make')) return { kind: 'maker' };
  const id = query.get('match');
  if (id) return { kind: 'match', id };
  const kind = (['puzzle', 'challenge'] as const).find((name) => query.has(name));
  if (kind) return { kind, id: query.get(kind) ?? '' };
  const course = query.get('course');
  if (course !== null) return { kind: 'round', course, round: query.get('round') ?? '' };
  if (daily !== undefined)
    return { kind: 'daily', variant: variantOf(daily).id, date: readDate(query.get('date')) };
  const named = deal ?? board;
  if (variant === undefined) {
    if ((named ?? moves) === undefined && !query.has('layout')) return { kind: 'home' };
    throw new LinkError('no-variant');
  }
  const rules = readRulesQuery(query, readOption(query, 'facedown', SWITCH));
  const choice = toRulesChoice({ variant: variantOf(variant).id, rules });
  if (named === undefined) {
    if (moves === undefined) return { kind: 'variant', ...choice };
    throw new LinkError('no-deal');
  }
  const game = newGame({
    ...choice,
    deal: deal === undefined ? undefined : parseDeal(deal),
    board,
    jokers: readOption(query, 'jokers', JOKERS),
    undo: readOption(query, 'undo', SWITCH),
  });
  return moves === undefined
    ? { kind: 'deal', game }
    : { kind: 'replay', game: playAll(game, readMoves(moves)) };
}
