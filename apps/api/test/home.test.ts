// `HOST=0.0.0.0 npm start`. Nothing here listens or connects beyond loopback.
import { once } from 'node:events';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { stripVTControlCharacters } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { listHomeAddresses, parseHost, type Interfaces } from '../local/home-address.ts';
import { openHomeProxy } from '../local/home-proxy.ts';
import { startHomeServer } from '../local/server.ts';
import { formatWelcome } from '../local/welcome.ts';
import { spawnServer } from '../testing/process.ts';
import { ownFolder, useApi } from './use-api.ts';

/** macOS has no loopback address but 127.0.0.1. */
const testWithTwoAddresses = test.skipIf(process.platform === 'darwin');

const api = await useApi({ rateLimits: true });
const proxy = await openHomeProxy({
  target: api.url,
  host: '127.0.0.1',
  port: 0,
  findHomeAddress: () => '192.168.1.20',
});
afterAll(() => proxy.close());

/** Unlike `fetch`, this sends the path and the Host header as they are given. */
async function send(path: string, options: RequestOptions = {}): Promise<IncomingMessage> {
  const [response] = await once(request(proxy.url, { path, ...options }).end(), 'response');
  return response.resume();
}

async function countRequestsLeft(options: RequestOptions): Promise<number> {
  const { headers } = await send('/v1/variants', options);
  return Number(/r=(\d+)/.exec(String(headers.ratelimit))![1]);
}

function listInterfaces(addresses: Record<string, string>): Interfaces {
  return Object.fromEntries(
    Object.entries(addresses).map(([name, list]) => [
      name,
      list.split(' ').map((address) => ({ address, internal: name === 'lo' })),
    ]),
  );
}

describe('the address that is printed', () => {
  test.each([
    ['Docker', { lo: '127.0.0.1', docker0: '172.17.0.1', wlan0: 'fe80::1 10.0.0.7' }, '10.0.0.7'],
    ['a VPN', { utun4: '10.8.0.2', tailscale0: '100.64.0.1', en0: '172.20.10.3' }, '172.20.10.3'],
    [
      'Windows’ virtual machines',
      {
        'vEthernet (WSL)': '192.168.80.1',
        'VirtualBox Host-Only Network': '192.168.56.1',
        'Wi-Fi': '192.168.1.20',
      },
      '192.168.1.20',
    ],
    ['an unplugged cable', { eth0: '169.254.3.4', wlan0: '192.168.0.9' }, '192.168.0.9'],
    ['a public address', { eth0: '203.0.113.5', eth1: '192.168.0.9' }, '192.168.0.9'],
  ])('is the home network’s, in spite of %s', (_, addresses, expected) => {
    expect(listHomeAddresses('0.0.0.0', listInterfaces(addresses))[0]).toBe(expected);
  });

  test('is one that the server listens on', () => {
    const both = listInterfaces({ lo: '127.0.0.1 ::1', en0: 'fd00::5 fe80::5 10.0.0.7' });
    expect(listHomeAddresses('0.0.0.0', both)).toEqual(['10.0.0.7']);
    expect(listHomeAddresses('::', both)).toEqual(['10.0.0.7', 'fd00::5']);
    expect(listHomeAddresses('10.0.0.8', both)).toEqual(['10.0.0.8']);
  });

  test('comes with its QR code and the other addresses, or with the reason that there is none', () => {
    const urls = ['http://192.168.1.20:8787', 'http://10.0.0.7:8787'];
    const welcome = stripVTControlCharacters(formatWelcome('http://127.0.0.1:8787', urls));
    const code = renderUnicodeCompact(urls[0]!, { border: 2 }).replaceAll('\n', '\n  ');
    for (const part of [...urls, code]) expect(welcome).toContain(part);
    expect(formatWelcome('http://127.0.0.1:8787', [])).toContain('on no network');
  });
});

describe('HOST', () => {
  test('opens nothing when it is empty, loopback, or the name that a shell put there', () => {
    for (const text of ['', ' ', '127.0.0.1', 'localhost', 'attic']) {
      expect(parseHost(text, 'attic')).toBeUndefined();
    }
    expect([' 0.0.0.0 ', '[::]'].map((text) => parseHost(text))).toEqual(['0.0.0.0', '::']);
  });

  test.each(['lan', '192.168.1.20:8787', 'http://192.168.1.20', '192.168.1.256'])(
    'is refused as %s, with what to use',
    (text) => expect(() => parseHost(text)).toThrow(/^HOST is “.*not an IP address.*0\.0\.0\.0/),
  );

  test('is refused if it is not this computer’s', async () => {
    await expect(startHomeServer('203.0.113.254', { data: await ownFolder() })).rejects.toThrow(
      'HOST is 203.0.113.254, which is not an address of this computer',
    );
  });

  testWithTwoAddresses('makes npm start serve there, and still at 127.0.0.1', async () => {
    const server = await spawnServer(await ownFolder(), { HOST: '127.0.0.2' });
    onTestFinished(async () => void (await server.stop('SIGKILL')));
    const home = server.url.replace('127.0.0.1', '127.0.0.2');
    const document = await (await fetch(`${home}/openapi.json`)).json();
    expect(document).toMatchObject({ servers: [{ url: home }] });
    const { headers } = await fetch(`${server.url}/health`);
    expect(headers.get('Set-Cookie')).toContain(`longrun_home=${home};`);
    expect(await server.stop('SIGINT')).toBe(0);
  });
});

describe('on the home network', () => {
  testWithTwoAddresses('each phone has its own rate limit, whatever it claims to be', async () => {
    const first = await countRequestsLeft({ localAddress: '127.0.0.2' });
    expect(await countRequestsLeft({ localAddress: '127.0.0.3' })).toBe(first);
    const headers = { 'CF-Connecting-IP': '10.1.1.1', 'X-Forwarded-For': '10.1.1.1' };
    expect(await countRequestsLeft({ localAddress: '127.0.0.2', headers })).toBe(first - 1);
  });

  test('the runtime’s own routes and headers are out of reach', async () => {
    const tool = '/cdn-cgi/local/platform-proxy';
    expect((await fetch(api.url + tool)).status).toBe(400);
    for (const path of [tool, `/docs/..${tool}`, `/${tool}`, proxy.url + tool]) {
      expect((await send(path)).statusCode, path).toBe(404);
    }
    expect((await send('/', { headers: { host: `localhost${tool}?` } })).statusCode).toBe(404);
    const headers = { 'MF-Route-Override': 'other' };
    expect((await fetch(`${api.url}/health`, { headers })).status).toBe(404);
    expect((await send('/health', { headers })).statusCode).toBe(200);
  });

  test('only the computer’s own page is told which address to share', async () => {
    const { port } = new URL(proxy.url);
    const readCookies = async (host: string) =>
      (await send('/health', { headers: { host } })).headers['set-cookie'];
    expect(await readCookies(`localhost:${port}`)).toEqual([
      `longrun_home=http://192.168.1.20:${port}; Path=/; SameSite=Strict`,
    ]);
    expect(await readCookies(`attic.local:${port}`)).toBeUndefined();
  });
});
