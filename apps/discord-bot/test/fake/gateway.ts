import type { Server } from 'node:http';
import { WebSocketServer, type WebSocket } from 'ws';
import { BOT_USER, snowflake } from './message.ts';

export const TOKEN = 'a.fake.token';

/** Above this bit, a server's id decides its shard. */
const SHARD_BIT = 22n;

interface Identify {
  readonly token: string;
  readonly intents: number;
  readonly shard: [id: number, count: number];
}

function findShard(guildId: string | null, count: number): number {
  return guildId ? Number((BigInt(guildId) >> SHARD_BIT) % BigInt(count)) : 0;
}

function makeGuildId(shard: 0n | 1n): string {
  return String((BigInt(snowflake()) & ~(1n << SHARD_BIT)) | (shard << SHARD_BIT));
}

/** Discord's WebSocket side: it greets, takes identifies and resumes, and sends events. */
export class FakeGateway {
  /** On different shards. The second never loads, so discord.js knows nothing of its channels. */
  readonly guilds = [makeGuildId(0n), makeGuildId(1n)] as const;
  readonly channelId = snowflake();
  /** The number of shards that it asks for. */
  shards = 1;
  identifies = 0;
  /** Set to answer an identify by closing with this code. */
  rejectWith: number | undefined;
  readonly closeCodes: number[] = [];
  readonly #sockets = new Map<number, WebSocket>();
  readonly #server: WebSocketServer;
  #sequence = 0;

  constructor(server: Server, url: () => string, changed: () => void) {
    this.#server = new WebSocketServer({ server }).on('connection', (socket) => {
      socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
      socket.on('error', () => undefined);
      socket.on('close', (code) => {
        this.closeCodes.push(code);
        changed();
      });
      socket.on('message', (data) => {
        const { op, d } = JSON.parse(String(data));
        if (op === 1) socket.send(JSON.stringify({ op: 11 }));
        if (op === 2) this.#identify(socket, d, url());
        if (op === 6) {
          this.#sockets.set(Number(d.session_id), socket);
          this.#send(socket, 'RESUMED', {});
        }
        changed();
      });
    });
  }

  get connected(): boolean {
    const open = [...this.#sockets.values()].filter((socket) => socket.readyState === socket.OPEN);
    return open.length === this.shards;
  }

  dispatch(guildId: string | null, event: string, data: object): void {
    const socket = this.#sockets.get(findShard(guildId, this.shards));
    if (!socket) throw new Error('The bot is not connected.');
    this.#send(socket, event, data);
  }

  disconnect(code: number): void {
    for (const socket of this.#server.clients) socket.close(code);
  }

  close(): void {
    for (const socket of this.#server.clients) socket.terminate();
    this.#server.close();
  }

  #send(socket: WebSocket, t: string, d: object): void {
    socket.send(JSON.stringify({ op: 0, s: ++this.#sequence, t, d }));
  }

  #identify(socket: WebSocket, { token, intents, shard }: Identify, url: string): void {
    this.identifies++;
    const [id, count] = shard;
    if (token !== TOKEN) return socket.close(4004);
    if (count < this.shards) return socket.close(4011);
    // Stricter than Discord: any intent but Guilds is treated as one that was not granted.
    if (intents !== 1) return socket.close(4014);
    if (this.rejectWith) return socket.close(this.rejectWith);
    this.#sockets.set(id, socket);
    const guilds = this.guilds.filter((guildId) => findShard(guildId, count) === id);
    this.#send(socket, 'READY', {
      ...{ v: 10, user: BOT_USER, shard, session_id: String(id), resume_gateway_url: url },
      guilds: guilds.map((guildId) => ({ id: guildId, unavailable: true })),
      application: { id: BOT_USER.id, flags: 0 },
    });
    if (!guilds.includes(this.guilds[0])) return;
    this.#send(socket, 'GUILD_CREATE', {
      ...{ id: this.guilds[0], name: 'Card room', members: [], emojis: [], stickers: [] },
      roles: [{ id: this.guilds[0], name: '@everyone', permissions: '0' }],
      channels: [{ id: this.channelId, type: 0, name: 'solitaire', permission_overwrites: [] }],
    });
  }
}
