import type { Actor, Person } from '@longrun/match';
import type { SavedMatch } from './saved-match.ts';

/** The player of a game that has only a token of its own. */
export const ANONYMOUS: Person = { id: 'anonymous', name: '' };

export interface Caller {
  readonly tokenHash: string | null;
  /** Null if the token is no player's. Undefined if it could not be looked up: D1 is down, or the Worker is of 0.1.0. */
  readonly player?: Actor | null | undefined;
}

export const WATCHER: Caller = { tokenHash: null, player: null };

export function findActor({ match, tokenHash }: SavedMatch, caller: Caller): Actor | null {
  if (caller.player) return caller.player;
  if (!('player' in match) || tokenHash === null || caller.tokenHash !== tokenHash) return null;
  // A token that is known to be no player's any more does not open a player's game.
  return match.player.id === ANONYMOUS.id || caller.player === undefined ? match.player : null;
}
