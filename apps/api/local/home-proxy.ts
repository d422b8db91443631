// What the home network talks to. workerd itself stays on loopback: it believes whatever address a
// request claims, and has routes and headers of its own for development tools.
import { createProxyServer } from 'httpxy';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server as HttpServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { formatOrigin, isWildcard, LOOPBACK } from './home-address.ts';
import type { Server } from './runtime.ts';

const TRUSTED_HEADER = /^(cf-|mf-|x-forwarded-)/;
const TOOL_PATH = /^\/+cdn-cgi\//;
const PLAIN_HOST = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i;
const OWN_COMPUTER = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;

export interface HomeProxyOptions {
  /** The URL of the server on loopback. */
  readonly target: string;
  readonly host: string;
  readonly port: number;
  /** The name or address at which phones reach this computer. Asked afresh, since it can change. */
  readonly findHomeAddress: () => string | undefined;
}

/** Takes out of a request what only the owner may say. False if it must not be passed on at all. */
function screenRequest(request: IncomingMessage): boolean {
  const url = URL.parse(`http://longrun${request.url}`);
  if (!url || !request.url?.startsWith('/') || TOOL_PATH.test(url.pathname)) return false;
  // workerd makes its URL of the host and the path, so the host must not hold a path either.
  if (!PLAIN_HOST.test(request.headers.host ?? '')) return false;
  // workerd gets the path that was checked, with any `..` resolved.
  request.url = url.pathname + url.search;
  const headers = Object.entries(request.headers).filter(([name]) => !TRUSTED_HEADER.test(name));
  // The Worker counts an IPv6 network as one caller, and a family shares one. So no colons.
  const caller = request.socket.remoteAddress?.replaceAll(':', '-');
  request.headers = { ...Object.fromEntries(headers), 'cf-connecting-ip': caller };
  return caller !== undefined;
}

/** Listens on `host`, and on 127.0.0.1 too, where the owner's browser keeps its games. */
export async function openHomeProxy(options: HomeProxyOptions): Promise<Server> {
  const { target, host, findHomeAddress } = options;
  let { port } = options;
  // No connection is reused, since workerd may be closing an idle one just as a move is sent on it.
  const proxy = createProxyServer({ target, agent: false });
  const listeners: HttpServer[] = [];
  const sockets = new Set<Socket>();

  // A link to 127.0.0.1 leads nowhere on a phone, so the owner's page is told what to share instead.
  proxy.on('proxyRes', ({ headers }, request) => {
    const address = OWN_COMPUTER.test(request.headers.host ?? '') && findHomeAddress();
    if (!address) return;
    const cookie = `longrun_home=${formatOrigin(address, port)}; Path=/; SameSite=Strict`;
    headers['set-cookie'] = [...(headers['set-cookie'] ?? []), cookie];
  });

  function createListener(): HttpServer {
    return createServer((request, response) => {
      if (!screenRequest(request)) return void response.writeHead(404).end();
      proxy.web(request, response).catch(() => response.destroy());
    })
      .on('upgrade', (request, socket: Socket, head) => {
        if (!screenRequest(request)) return void socket.destroy();
        proxy.ws(request, socket, {}, head).catch(() => socket.destroy());
      })
      .on('connection', (socket) => {
        sockets.add(socket);
        // A phone that leaves the Wi-Fi must not end the server.
        socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
      });
  }

  async function close(): Promise<void> {
    const closed = listeners.map((listener) => once(listener.close(), 'close'));
    for (const socket of sockets) socket.destroy();
    await Promise.all(closed);
  }

  try {
    for (const address of new Set(isWildcard(host) ? [host] : [host, LOOPBACK])) {
      const listener = createListener().listen(port, address);
      await once(listener, 'listening');
      listeners.push(listener);
      ({ port } = listener.address() as AddressInfo);
    }
  } catch (error) {
    await close();
    throw error;
  }
  return { url: formatOrigin(LOOPBACK, port), close };
}
