import type { Context, MiddlewareHandler } from 'hono';
import type { AppEnv } from '../env.ts';
import { Problem } from '../problem.ts';
import { LIMITS, type Limit, type LimitName } from './limits.ts';
import { countSecondsLeft, findWindow, WINDOW_SECONDS, type RateWindow } from './rate-window.ts';
import { identifySender, readNetwork, type Sender } from './sender.ts';

interface Allowance {
  /** Whose allowance it is, in the words of the error message. */
  readonly whose: string;
  readonly quota: number;
  readonly window: RateWindow;
}

function findAddressAllowance(limit: Limit, network: string, now: number): Allowance {
  const window = findWindow(`${limit.name} address ${network}`, now);
  return { whose: 'from your address', quota: limit.address, window };
}

function listAllowances(limit: Limit, sender: Sender, network: string, now: number): Allowance[] {
  const find = (whose: string, quota: number, key: string): Allowance => ({
    whose,
    quota,
    window: findWindow(`${limit.name} ${key}`, now),
  });
  // All of Discord comes through the bot's one address.
  if (sender.kind === 'discord') return [find('from you', limit.caller, `player ${sender.id}`)];
  const address = findAddressAllowance(limit, network, now);
  if (sender.kind === 'player') {
    return [address, find('from you', limit.caller, `player ${sender.id}`)];
  }
  const shared = [address, find('from your address', limit.caller, `anonymous ${network}`)];
  if (sender.kind !== 'anonymous' || !sender.gameId || !limit.game) return shared;
  return [...shared, find('for this game', limit.game, `game ${network} ${sender.gameId}`)];
}

function countLeft({ quota, window }: Allowance): number {
  return Math.max(0, quota - window.used);
}

/** The IETF RateLimit fields: one item for each limit that the request counted against. */
function addHeaders(
  c: Context,
  { name }: Limit,
  quota: number,
  left: number,
  seconds: number,
): void {
  c.header('RateLimit-Policy', `"${name}";q=${quota};w=${WINDOW_SECONDS}`, { append: true });
  c.header('RateLimit', `"${name}";r=${left};t=${seconds}`, { append: true });
}

function refuse(c: Context, limit: Limit, { whose, quota }: Allowance, retryAfter: number): never {
  addHeaders(c, limit, quota, 0, retryAfter);
  const detail = `Too many ${limit.counted} ${whose}. Try again in ${retryAfter} s.`;
  throw new Problem('rate-limited', detail, { retryAfter });
}

/** The fewest requests left, and among equals the longest wait. */
function findTightest(allowances: readonly Allowance[]): Allowance {
  return allowances.reduce((a, b) =>
    (countLeft(b) - countLeft(a) || a.window.endsAt - b.window.endsAt) < 0 ? b : a,
  );
}

/**
 * Counts the request against a limit, or refuses it. A refused request is not counted, so waiting
 * for Retry-After is enough, and one runaway player cannot use up their classmates' address.
 */
export async function checkRate(c: Context<AppEnv>, name: LimitName): Promise<void> {
  if (c.env.LONGRUN_RATE_LIMIT === 'off') return;
  const limit: Limit = LIMITS[name];
  const sender = c.var.sender ?? (await identifySender(c));
  const network = readNetwork(c);
  const now = Date.now();
  const allowances = listAllowances(limit, sender, network, now);
  const tightest = findTightest(allowances);
  const seconds = countSecondsLeft(tightest.window, now);
  if (countLeft(tightest) === 0) refuse(c, limit, tightest, seconds);
  for (const { window } of allowances) window.used++;
  const left = countLeft(tightest);

  // Cloudflare spreads requests over many isolates; its own counter adds them up for a location.
  if (name !== 'REQUEST_LIMIT') {
    const key = sender.kind === 'discord' ? sender.id : network;
    if (!(await c.env[name].limit({ key })).success) refuse(c, limit, tightest, WINDOW_SECONDS);
  }
  addHeaders(c, limit, tightest.quota, left, seconds);
}

/** Finds out who is asking, once for all the limits of a request, and counts the request itself. */
export const limitRequests: MiddlewareHandler<AppEnv> = async (c, next) => {
  if (c.env.LONGRUN_RATE_LIMIT === 'off') return next();
  const now = Date.now();
  const limit = LIMITS.REQUEST_LIMIT;
  const address = findAddressAllowance(limit, readNetwork(c), now);
  // Looking up a token costs a query, so an address that is over its limit is refused before that.
  const claimsBot = /^Bot /i.test(c.req.header('Authorization') ?? '');
  if (countLeft(address) === 0 && !claimsBot) {
    refuse(c, limit, address, countSecondsLeft(address.window, now));
  }
  const sender = await identifySender(c);
  // A made-up token has cost a query, so it counts even if the request is then refused.
  if (sender.kind === 'unknown') address.window.used++;
  c.set('sender', sender);
  await checkRate(c, 'REQUEST_LIMIT');
  await next();
};
