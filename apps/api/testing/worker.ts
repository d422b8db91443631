// The real Worker with a clock that can be set and a door to its storage. It is never deployed:
// only testing/server.ts bundles it.
import type { Env } from '../src/env.ts';
import { MatchStore } from '../src/match/saved-match.ts';
import { changePlayers } from '../src/player/caller-cache.ts';
import app, {
  Dealer as RealDealer,
  Eraser as RealEraser,
  Referee as RealReferee,
} from '../src/worker.ts';
import { env as settings } from 'cloudflare:workers';
import unsafe from 'workerd:unsafe';

const IDLE_WAIT_MS = 5000;

// On one workerd, the Worker and its Durable Objects share an isolate, and so these variables.
const realNow = Date.now.bind(Date);
let offset = Number((settings as { CLOCK_OFFSET?: string }).CLOCK_OFFSET ?? 0);
Date.now = () => realNow() + offset;

/** When each game wants to wake, by the set clock. Alarms themselves go by the real one. */
const alarms = new Map<string, number>();

/** How often each game's object has been brought into memory. */
const wakings = new Map<string, number>();

export class Referee extends RealReferee {
  constructor(state: DurableObjectState, env: Env) {
    super(state, env);
    wakings.set(state.id.toString(), (wakings.get(state.id.toString()) ?? 0) + 1);
  }

  override wakeAt(time: number): Promise<void> {
    alarms.set(this.ctx.id.toString(), time);
    return super.wakeAt(Math.max(time - offset, realNow()));
  }

  async followClock(time: number): Promise<void> {
    if ((await this.ctx.storage.getAlarm()) === null) alarms.delete(this.ctx.id.toString());
    else await this.wakeAt(time);
  }

  async storage(entries: Record<string, unknown>, wake: boolean, lacks?: string): Promise<string> {
    // Calls from outside reach only the methods of the class, and none that the object shadows.
    if (lacks) Object.assign(this, { [lacks]: undefined });
    for (const [key, value] of Object.entries(entries)) this.ctx.storage.kv.put(key, value);
    // As after an eviction, the game is next read from storage.
    this.store = new MatchStore(this.ctx.storage);
    if (wake) await this.alarm();
    return JSON.stringify(Object.fromEntries(this.ctx.storage.kv.list()));
  }
}

export class Eraser extends RealEraser {
  override wakeAt(time: number): Promise<void> {
    return super.wakeAt(Math.max(time - offset, realNow()));
  }

  async storage(entries: Record<string, unknown>, wake: boolean): Promise<string> {
    for (const [key, value] of Object.entries(entries)) this.ctx.storage.kv.put(key, value);
    if (wake) await this.alarm();
    return JSON.stringify(Object.fromEntries(this.ctx.storage.kv.list()));
  }
}

/** Its alarm comes only when a test asks, so that a jump of the clock posts nothing by surprise. */
export class Dealer extends RealDealer {
  override wakeAt(time: number): Promise<void> {
    this.ctx.storage.kv.put('wakesAt', time);
    return Promise.resolve();
  }

  async storage(_entries: unknown, wake: boolean): Promise<string> {
    if (wake && (this.ctx.storage.kv.get<number>('wakesAt') ?? Infinity) <= Date.now())
      await this.alarm();
    return JSON.stringify(Object.fromEntries(this.ctx.storage.kv.list()));
  }
}

export type Order =
  | { idle: true }
  | { erase: true }
  | { wakings: string }
  | { now: number; alarms: boolean }
  | { sql: string; values: unknown[] }
  | {
      binding: 'GAMES' | 'ERASERS' | 'DEALERS';
      name: string;
      put: Record<string, unknown>;
      wake: boolean;
      lacks?: string;
    };

/** How much work goes on after its response, as a Discord interaction's does. */
let unfinished = 0;

function countUnfinished(context: ExecutionContext): ExecutionContext {
  return Object.assign(Object.create(context) as ExecutionContext, {
    waitUntil(work: Promise<unknown>) {
      unfinished++;
      context.waitUntil(work.finally(() => unfinished--));
    },
  });
}

/** A test may be holding a request back, so this gives up in the end. */
async function waitUntilIdle(): Promise<void> {
  const deadline = realNow() + IDLE_WAIT_MS;
  while (unfinished > 0 && realNow() < deadline) await scheduler.wait(10);
}

/** D1 is a Durable Object here, and loses its tables. A sleeping match stays, but nothing names it. */
async function eraseAll(env: Env): Promise<void> {
  await waitUntilIdle();
  const { results } = await env.DB.prepare('SELECT id FROM players').all<{ id: string }>();
  const players = results.map(({ id }) => id);
  await changePlayers(players, () => unsafe.deleteAllDurableObjects());
  alarms.clear();
}

async function obey(order: Order, env: Env): Promise<string> {
  if ('erase' in order) return eraseAll(env).then(() => 'null');
  if ('idle' in order) return waitUntilIdle().then(() => 'null');
  if ('wakings' in order)
    return String(wakings.get(env.GAMES.idFromName(order.wakings).toString()));
  if ('sql' in order) {
    const { results, meta } = await env.DB.prepare(order.sql)
      .bind(...order.values)
      .all();
    return JSON.stringify({ results, meta });
  }
  if ('binding' in order) {
    const objects = env[order.binding] as unknown as DurableObjectNamespace<Referee>;
    return objects.getByName(order.name).storage(order.put, order.wake, order.lacks);
  }
  const askedAt = realNow();
  await waitUntilIdle();
  offset = order.now - askedAt;
  const games = env.GAMES as unknown as DurableObjectNamespace<Referee>;
  for (const [id, time] of order.alarms ? [...alarms] : []) {
    await games.get(games.idFromString(id)).followClock(time);
  }
  return 'null';
}

export default {
  async fetch(request, env, context) {
    if (new URL(request.url).pathname !== '/v1/testing')
      return app.fetch(request, env, countUnfinished(context));
    try {
      return new Response(await obey(await request.json(), env));
    } catch (error) {
      return new Response(String(error), { status: 500 });
    }
  },
} satisfies ExportedHandler<Env>;
