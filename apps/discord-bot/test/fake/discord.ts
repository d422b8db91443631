import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { FakeApplication } from './application.ts';
import { FakeChannels } from './channels.ts';
import { postInteraction, type Endpoint } from './endpoint.ts';
import type { Exchange } from './exchange.ts';
import { FakeGateway, TOKEN } from './gateway.ts';
import { Refused } from './limits.ts';
import { BOT_USER, snowflake, type FakeMessage, type Place, type Upload } from './message.ts';
import { readUpload } from './upload.ts';
import { FakeUser } from './user.ts';

/** View, send, embed links and attach files. */
export const INVITED = 52224n;

/** What goes wrong with one coming request. */
export interface Fault {
  readonly status?: number;
  readonly code?: number;
  readonly retryAfterMs?: number;
  /** The request is held until this settles. */
  readonly until?: Promise<unknown>;
  /** The request takes effect, and only its response is an error. */
  readonly afterAccepting?: boolean;
}

/** Discord's REST API, gateway and HTTP interactions on loopback, as far as an interactions bot uses them. */
export class FakeDiscord {
  readonly #http = createServer((request, response) => void this.serve(request, response));
  readonly #changes = new EventEmitter().setMaxListeners(0);
  #calm: Promise<unknown> | undefined;
  readonly gateway = new FakeGateway(
    this.#http,
    () => `ws://${this.#host}`,
    () => this.#changes.emit('change'),
  );
  /** By token. */
  readonly exchanges = new Map<string, Exchange>();
  /** Two servers that no other fake has. */
  readonly guilds = this.gateway.guilds;
  readonly channels = new FakeChannels();
  readonly channel = this.newChannel(this.guilds[0], INVITED, this.gateway.channelId);
  readonly application = new FakeApplication();
  /** Once this is set, interactions go to it and not over the gateway. */
  endpoint: Endpoint | undefined;
  /** The clock for Discord's deadlines. Only a test moves it, so a slow machine misses none. */
  readonly clock = { elapsedMs: 0 };
  /** Taken one for each request, in order. A deferral takes none: only a slow machine sends it. */
  readonly faults: Fault[] = [];
  /** Settles once the bot has finished with every interaction so far. */
  waitForBot: () => Promise<unknown> = () => Promise.resolve();
  /** Every request that it refused of its own accord. */
  readonly refusals: Refused[] = [];

  static async start(): Promise<FakeDiscord> {
    const discord = new FakeDiscord();
    await once(discord.#http.listen(0, '127.0.0.1', 4096), 'listening');
    return discord;
  }

  get #host(): string {
    return `127.0.0.1:${(this.#http.address() as AddressInfo).port}`;
  }

  get apiUrl(): string {
    return `http://${this.#host}/api`;
  }

  get messages(): FakeMessage[] {
    return [
      ...[...this.exchanges.values()].flatMap(({ created, pings }) => [...created, ...pings]),
      ...this.channels.posted,
    ];
  }

  user(name: string): FakeUser {
    return new FakeUser(this, name);
  }

  /** A guild id of null makes a direct message. */
  newChannel(
    guildId: string | null = this.guilds[0],
    permissions = INVITED,
    channelId = snowflake(),
  ): Place {
    const place = { guildId, channelId, permissions };
    this.channels.places.set(channelId, place);
    return place;
  }

  interact(exchange: Exchange, interaction: object): void {
    this.exchanges.set(exchange.token, exchange);
    if (!this.endpoint) {
      return this.gateway.dispatch(exchange.place.guildId, 'INTERACTION_CREATE', interaction);
    }
    exchange.httpResponse = postInteraction(this.endpoint, exchange, interaction)
      .catch((error: Error) => {
        this.refusals.push(error instanceof Refused ? error : new Refused(0, 0, error.message));
        exchange.fail(error);
      })
      .finally(() => this.#changes.emit('change'));
  }

  /** Callers share one wait, so that presses made together still arrive together. */
  untilCalm(): Promise<unknown> {
    return (this.#calm ??= this.waitForBot().finally(() => (this.#calm = undefined)));
  }

  /** Waits until the bot has done something that makes this true. */
  async until(condition: () => unknown): Promise<void> {
    while (!condition()) await once(this.#changes, 'change');
  }

  async close(): Promise<void> {
    this.gateway.close();
    this.#http.closeAllConnections();
    await once(this.#http.close(), 'close');
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const send = (status: number, body?: unknown, headers = {}): void => {
      response.writeHead(status, body ? { 'content-type': 'application/json', ...headers } : {});
      response.end(body ? JSON.stringify(body) : undefined);
    };
    try {
      const { json, files } = await readUpload(request);
      const isDeferral = [5, 6].includes((json as { type: number }).type);
      const fault = isDeferral ? undefined : this.faults.shift();
      const { status, code = 0, retryAfterMs = 0, until, afterAccepting } = fault ?? {};
      this.#changes.emit('change');
      await until;
      const body = !status || afterAccepting ? await this.#route(request, json, files) : undefined;
      if (status === 429) {
        const seconds = retryAfterMs / 1000;
        const limited = {
          message: 'You are being rate limited.',
          retry_after: seconds,
          global: false,
        };
        send(429, limited, { 'retry-after': seconds, 'x-ratelimit-scope': 'shared' });
      } else if (status) send(status, { code, message: 'A fault' });
      else send(body ? 200 : 204, body);
    } catch (error) {
      if (request.readableAborted) return;
      const refused = error instanceof Refused ? error : new Refused(400, 50109, String(error));
      this.refusals.push(refused);
      send(refused.status, { code: refused.code, message: refused.message });
    } finally {
      this.#changes.emit('change');
    }
  }

  async #route(request: IncomingMessage, json: unknown, files: Upload['files']): Promise<unknown> {
    const path = decodeURIComponent(request.url!.split('?')[0]!);
    const token = path.split('/')[5] ?? '';
    const route = `${request.method} ${path.replace('/api/v10', '')}`;
    const exchange = this.exchanges.get(token);
    if (exchange) {
      const webhook = `/webhooks/${BOT_USER.id}/${token}`;
      const upload = { body: json as Upload['body'], files };
      if (!exchange.overtakenUntil) await exchange.httpResponse;
      const messageId = path.split('/')[7] ?? '';
      if (route === `POST ${webhook}`) return exchange.followUp(upload);
      if (route === `PATCH ${webhook}/messages/${messageId}`)
        return exchange.edit(messageId, upload);
      if (route === `DELETE ${webhook}/messages/${messageId}`) return exchange.delete(messageId);
      if (route === `POST /interactions/${exchange.id}/${token}/callback`) {
        const { type, data = {} } = json as { type: number; data?: Upload['body'] };
        return exchange.respond(type, { body: data, files });
      }
    }
    if (request.headers.authorization !== `Bot ${TOKEN}`)
      throw new Refused(401, 0, '401: Unauthorized');
    if (route === 'GET /gateway/bot') {
      const remaining = 1000 - this.gateway.identifies;
      const session_start_limit = {
        total: 1000,
        remaining,
        reset_after: 86_400_000,
        max_concurrency: 16,
      };
      return { url: `ws://${this.#host}`, shards: this.gateway.shards, session_start_limit };
    }
    const inChannel = this.channels.route(
      route,
      { body: json as Upload['body'], files },
      this.messages,
    );
    if (inChannel) return inChannel.body;
    const body = this.application.route(route, json);
    if (body) return body;
    throw new Refused(404, 0, `404: Not Found: ${route}`);
  }
}
