import type { GameError } from '@longrun/engine';

export type RefusalCode =
  | 'not-your-game'
  | 'not-offered'
  | 'not-seated'
  | 'not-host'
  | 'not-your-turn'
  | 'own-turn'
  | 'too-soon'
  | 'match-full'
  | 'too-few-players'
  | 'not-started'
  | 'already-started'
  | 'match-over'
  | 'match-not-over'
  | 'unknown-seat'
  | 'removed'
  | 'stale-version'
  | 'daily-closed';

/** Why an action was not taken. The match's view has the rest, such as whose turn it is. */
export type Refusal =
  | { readonly code: RefusalCode }
  | { readonly code: 'blind-move'; readonly moveIndex: number }
  | { readonly code: 'illegal-move'; readonly moveIndex: number; readonly error: GameError };

/** Carries a refusal up to `apply`, which returns it. */
export class RefusalError extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal | RefusalCode) {
    super('The action was refused.');
    this.refusal = typeof refusal === 'string' ? { code: refusal } : refusal;
  }
}
