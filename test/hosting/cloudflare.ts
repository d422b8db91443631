// Cloudflare's API on loopback, as far as Wrangler uses it to deploy Longrun. Databases are SQLite.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { DatabaseSync } from 'node:sqlite';
import { buffer } from 'node:stream/consumers';

export const API_TOKEN = 'a-cloudflare-token';
const ACCOUNT = { id: 'account-1', name: 'The owner' };

export interface Worker {
  readonly script: string;
  readonly metadata: { bindings: Record<string, string>[]; [more: string]: unknown };
  readonly secrets: Record<string, string>;
}

interface Database {
  readonly uuid: string;
  readonly name: string;
  readonly sql: DatabaseSync;
}

class Refusal extends Error {
  readonly status: number;
  readonly code: number;

  constructor(status: number, code: number, message: string) {
    super(message);
    [this.status, this.code] = [status, code];
  }
}

type Handler = (name: string, body: Response) => unknown;

export class FakeCloudflare {
  readonly workers = new Map<string, Worker>();
  readonly databases: Database[] = [];
  /** As `METHOD /path`. */
  readonly requests: string[] = [];
  /** Routes that it lacks, and hosts beyond loopback that were asked of it as a proxy. */
  readonly surprises: string[] = [];
  /** Requests that match are refused. */
  failing: RegExp | undefined;

  readonly #http = createServer((request, response) => void this.#serve(request, response)).on(
    'connect',
    (request, socket) => {
      this.surprises.push(`CONNECT ${request.url}`);
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    },
  );

  readonly #routes: Record<string, Handler> = {
    'GET /accounts': () => [ACCOUNT],
    'GET /memberships': () => [{ id: 'membership-1', account: ACCOUNT }],
    'GET /workers/subdomain': () => ({ subdomain: 'owner' }),
    'GET /workers/scripts': () => [...this.workers.keys()].map((id) => ({ id })),
    'GET /workers/services/*': (name) => this.#describeService(name),
    'GET /workers/workers/*': (name) => ({
      id: name,
      subdomain: {
        enabled: false,
        previews_enabled: false,
        url: `https://${name}.owner.workers.dev`,
      },
    }),
    'PUT /workers/scripts/*': (name, body) => this.#upload(name, body),
    'POST /workers/scripts/*/versions': (name, body) => this.#upload(name, body),
    'POST /workers/scripts/*/deployments': () => ({ id: randomUUID() }),
    'GET /workers/scripts/*/settings': (name) => this.#findWorker(name).metadata,
    'PATCH /workers/scripts/*/script-settings': () => ({}),
    'GET /workers/scripts/*/deployments': () => ({ deployments: [] }),
    'POST /workers/scripts/*/subdomain': (_, body) => body.json(),
    'POST /workers/scripts/*/assets-upload-session': () => ({ jwt: 'a.e30.c', buckets: [] }),
    'GET /workers/scripts/*/secrets': (name) =>
      Object.keys(this.#findWorker(name).secrets).map((name) => ({ name, type: 'secret_text' })),
    'PATCH /workers/scripts/*/secrets-bulk': (name, body) => this.#storeSecrets(name, body),
    'GET /d1/database': () => this.databases,
    'POST /d1/database': async (_, body) => this.addDatabase((await body.json()).name),
    'GET /d1/database/*': (name) => this.findDatabase(name),
    'POST /d1/database/*/query': async (id, body) => this.#query(id, (await body.json()).sql),
  };

  static async start(): Promise<FakeCloudflare> {
    const cloudflare = new FakeCloudflare();
    await once(cloudflare.#http.listen(0, '127.0.0.1'), 'listening');
    return cloudflare;
  }

  /** Sends Wrangler here, and anything that is meant for another host too, to be refused. */
  get env(): Record<string, string> {
    const url = `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}`;
    return {
      CLOUDFLARE_API_BASE_URL: `${url}/client/v4`,
      CLOUDFLARE_API_TOKEN: API_TOKEN,
      HTTPS_PROXY: url,
      NO_PROXY: '127.0.0.1',
      NODE_USE_ENV_PROXY: '1',
    };
  }

  addDatabase(name: string): Database {
    if (this.databases.some((database) => database.name === name)) {
      throw new Refusal(400, 7502, 'A database with that name already exists');
    }
    const database = { uuid: randomUUID(), name, sql: new DatabaseSync(':memory:') };
    this.databases.push(database);
    return database;
  }

  findDatabase(nameOrId: string): Database {
    const database = this.databases.find(({ name, uuid }) => [name, uuid].includes(nameOrId));
    if (database) return database;
    throw new Refusal(404, 7404, 'No such database');
  }

  async close(): Promise<void> {
    this.#http.closeAllConnections();
    await once(this.#http.close(), 'close');
  }

  #findWorker(name: string): Worker {
    const worker = this.workers.get(name);
    if (worker) return worker;
    throw new Refusal(404, 10007, 'No such Worker');
  }

  #describeService(name: string): object {
    if (!this.workers.has(name)) throw new Refusal(404, 10090, 'No such service');
    const script = { tag: name, tags: null, last_deployed_from: 'wrangler' };
    return { default_environment: { environment: 'production', script } };
  }

  async #upload(name: string, body: Response): Promise<object> {
    const form = await body.formData();
    const metadata = JSON.parse(form.get('metadata') as string);
    const before = this.workers.get(name);
    metadata.bindings = metadata.bindings.map((binding: Record<string, string>) => {
      if (binding.type === 'service') this.#findWorker(binding.service!);
      if (binding.type === 'd1')
        return { ...binding, id: this.findDatabase(binding.database_id!).uuid };
      if (binding.type !== 'inherit') return binding;
      return before!.metadata.bindings.find(({ name }) => name === binding.name);
    });
    const script = await (form.get(metadata.main_module) as File).text();
    this.workers.set(name, { script, metadata, secrets: before?.secrets ?? {} });
    const id = randomUUID();
    return { id, tag: name, deployment_id: id, resources: { script: { etag: id } } };
  }

  async #storeSecrets(name: string, body: Response): Promise<object> {
    const { secrets } = (await body.json()) as { secrets: Record<string, { text: string }> };
    for (const [key, { text }] of Object.entries(secrets))
      this.#findWorker(name).secrets[key] = text;
    return {};
  }

  #query(id: string, text: string): object[] {
    const { sql } = this.findDatabase(id);
    const results = /^\s*SELECT/.test(text) ? sql.prepare(text).all() : (sql.exec(text), []);
    return [{ success: true, results, meta: { duration: 0 } }];
  }

  #route(route: string, request: IncomingMessage, body: Response): unknown {
    if (request.headers.authorization !== `Bearer ${API_TOKEN}`) {
      throw new Refusal(401, 9109, 'Invalid access token');
    }
    if (this.failing?.test(route)) throw new Refusal(400, 7500, 'Out of order');
    for (const [pattern, handle] of Object.entries(this.#routes)) {
      const match = new RegExp(`^${pattern.replace('*', '([^/]+)')}$`).exec(route);
      if (match) return handle(match[1] ?? '', body);
    }
    this.surprises.push(route);
    throw new Refusal(400, 7003, `No route for ${route}`);
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url!.split('?')[0]!.replace(/^\/client\/v4(\/accounts\/account-1)?/, '');
    const route = `${request.method} ${path}`;
    this.requests.push(route);
    const headers = { 'Content-Type': request.headers['content-type'] ?? '' };
    response.setHeader('Content-Type', 'application/json');
    try {
      const body = new Response(await buffer(request), { headers });
      const result = await this.#route(route, request, body);
      response.end(JSON.stringify({ success: true, errors: [], messages: [], result }));
    } catch (error) {
      const { status = 400, code = 0, message } = error as Refusal;
      response.statusCode = status;
      response.end(JSON.stringify({ success: false, errors: [{ code, message }], result: null }));
    }
  }
}
