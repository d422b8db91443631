import type { RefusalCode } from '@longrun/match';

export const MATCH_PROBLEMS = {
  'not-your-game': 403,
  'not-seated': 403,
  'not-host': 403,
  removed: 403,
  'unknown-match': 404,
  'unknown-seat': 409,
  'not-offered': 409,
  'not-your-turn': 409,
  'own-turn': 409,
  'too-soon': 409,
  'match-full': 409,
  'too-few-players': 409,
  'too-many-watchers': 409,
  'not-started': 409,
  'already-started': 409,
  'match-over': 409,
  'match-not-over': 409,
  'stale-version': 409,
  'daily-closed': 409,
} as const satisfies Record<RefusalCode | 'unknown-match' | 'too-many-watchers', number>;
