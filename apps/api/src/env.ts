import type { Dealer } from './daily/dealer.ts';
import type { Referee } from './match/referee.ts';
import type { LimitName } from './http/limits.ts';
import type { Sender } from './http/sender.ts';
import type { Eraser } from './player/eraser.ts';

/** The bindings of wrangler.json, the secrets and the settings. */
export interface Env extends Readonly<Record<Exclude<LimitName, 'REQUEST_LIMIT'>, RateLimit>> {
  readonly ASSETS: Fetcher;
  readonly DB: D1Database;
  readonly GAMES: DurableObjectNamespace<Referee>;
  readonly DEALERS: DurableObjectNamespace<Dealer>;
  readonly ERASERS: DurableObjectNamespace<Eraser>;
  readonly SOLVER: Fetcher;
  readonly DAILY_SECRET?: string;
  /** Whoever sends it may speak for any Discord user. */
  readonly BOT_SECRET?: string;
  readonly DISCORD_PUBLIC_KEY?: string;
  /** Lets the Worker post and edit once no interaction can. */
  readonly DISCORD_TOKEN?: string;
  readonly DISCORD_API_URL?: string;
  readonly LONGRUN_RATE_LIMIT?: string;
}

export interface AppEnv {
  Bindings: Env;
  Variables: {
    /** Whose rate limits the request counts against. */
    sender?: Sender;
    /** The parsed body, until the route's schema has checked it. */
    body?: unknown;
  };
}
