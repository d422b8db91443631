// What may be asked in a minute. The ratelimits of wrangler.json are twice each `address` figure.

export interface Limit {
  /** Its name in the RateLimit headers. */
  readonly name: string;
  /** What is counted, in the words of the error message. */
  readonly counted: string;
  /** For each player, and for all that an address sends without one. */
  readonly caller: number;
  /** For each game, of what an address sends without a player. */
  readonly game?: number;
  /** For everyone at an address together, so that making more players gains little. */
  readonly address: number;
}

// A script that plays 100 games by the hints in one minute fits in a caller's share.
export const LIMITS = {
  REQUEST_LIMIT: {
    name: 'requests',
    counted: 'requests',
    caller: 15_000,
    game: 5000,
    address: 60_000,
  },
  GAME_LIMIT: { name: 'games', counted: 'new games', caller: 200, address: 600 },
  HINT_LIMIT: { name: 'hints', counted: 'hints', caller: 6000, game: 600, address: 12_000 },
  SOLVER_LIMIT: { name: 'solver', counted: 'requests for the solver', caller: 120, address: 360 },
  PLAYER_LIMIT: { name: 'players', counted: 'new players', caller: 60, address: 60 },
  GUESS_LIMIT: { name: 'guesses', counted: 'tries of a code or key', caller: 40, address: 40 },
  TOTALS_LIMIT: { name: 'totals', counted: 'requests for totals', caller: 60, address: 180 },
} as const satisfies Record<string, Limit>;

export type LimitName = keyof typeof LIMITS;
