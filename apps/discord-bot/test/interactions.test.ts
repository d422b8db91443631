import { generateKeyPairSync } from 'node:crypto';
import { startTestServer, TEST_BOT_SECRET } from '@longrun/api/testing';
import { createRest, registerCommand } from '@longrun/discord/rest';
import { expect, onTestFinished } from 'vitest';
import { PUBLIC_KEY, signRequest } from './fake/endpoint.ts';
import { TOKEN } from './fake/gateway.ts';
import { BOT_USER } from './fake/message.ts';
import { openRoom, strictDiscord, test } from './room.ts';

const PING = JSON.stringify({ type: 1, id: '1', token: 'é' });

async function openEndpoint() {
  const room = await openRoom({ way: 'worker' });
  return { ...room, send: (init: RequestInit) => fetch(room.discord.endpoint!.url, init) };
}

test('a signed ping is answered, even from a clock a little off', async () => {
  const { send, now } = await openEndpoint();
  for (const drift of [0, -120_000, 120_000]) {
    const response = await send(signRequest(PING, now() + drift));
    expect([response.status, await response.json()]).toEqual([200, { type: 1 }]);
  }
});

test('a request that Discord did not sign, or signed long ago, gets 401', async () => {
  const { send, now } = await openEndpoint();
  const good = signRequest(PING, now());
  const alter = (name: string, change: (value: string) => string) => ({
    ...good,
    headers: { ...good.headers, [name]: change(good.headers[name]!) },
  });
  const requests = {
    unsigned: { method: 'POST', body: PING },
    'another key': signRequest(PING, now(), generateKeyPairSync('ed25519').privateKey),
    'another body': { ...good, body: `${PING} ` },
    'another timestamp': alter('X-Signature-Timestamp', (time) => String(Number(time) + 1)),
    'no timestamp': alter('X-Signature-Timestamp', () => ''),
    'half a signature': alter('X-Signature-Ed25519', (hex) => hex.slice(64)),
    'not hexadecimal': alter('X-Signature-Ed25519', () => 'z'.repeat(128)),
    'all zeros': alter('X-Signature-Ed25519', () => '0'.repeat(128)),
    'all ones': alter('X-Signature-Ed25519', () => 'f'.repeat(128)),
    stale: signRequest(PING, now() - 600_000),
    'from the future': signRequest(PING, now() + 600_000),
  };
  for (const [name, request] of Object.entries(requests)) {
    const answer = await send(request);
    expect([answer.status, await answer.json()], name).toMatchObject([
      401,
      { code: 'bad-signature' },
    ]);
  }
});

test('a kind of interaction that the bot lacks is refused, and so is a body past the limit', async () => {
  const { send, now } = await openEndpoint();
  const modal = JSON.stringify({ type: 5, id: '1', token: 't', data: {} });
  expect((await send(signRequest(modal, now()))).status).toBe(400);
  expect((await send(signRequest(PING.padEnd(70_000), now()))).status).toBe(413);
});

test('the HTTP response is a deferral that already has the reply’s privacy', async () => {
  const { ann } = await openEndpoint();
  const exchanges = [
    ann.sendCommand('play', { deal: '1' }),
    ann.sendCommand('stats'),
    ann.sendCommand('daily'),
  ];
  await Promise.all(exchanges.map(({ answer }) => answer));
  expect(exchanges.map(({ deferred, created }) => [deferred, created[0]!.ephemeral])).toEqual([
    [true, false],
    [true, true],
    [true, true],
  ]);
});

test('an edit that reaches Discord before the deferral does is sent again', async () => {
  const { ann, discord } = await openEndpoint();
  const exchange = ann.sendCommand('play', { deal: '1' });
  exchange.overtakenUntil = discord.until(() => discord.refusals.length > 0);
  expect((await exchange.answer).alt).toContain('Stock 23.');
  expect(new Set(discord.refusals.splice(0).map(({ code }) => code))).toEqual(new Set([10015]));
});

test('the public key is all that the Worker needs, and no caller can pass for its bot', async () => {
  const discord = await strictDiscord();
  const { apiUrl } = discord;
  const settings = { publicKey: `${PUBLIC_KEY}\n`, apiUrl };
  const server = await startTestServer({ botSecret: null, discord: settings });
  onTestFinished(() => server.close());
  discord.endpoint = { url: `${server.url}/discord/interactions`, now: Date.now };
  await registerCommand(createRest({ apiUrl, token: TOKEN }), BOT_USER.id);
  const ann = discord.user('Ann');
  const board = await ann.command('play', { deal: '1' });
  expect((await ann.press(board, 'draw')).alt).toContain('Stock 22.');
  for (const secret of ['', 'undefined', PUBLIC_KEY, TEST_BOT_SECRET]) {
    const headers = {
      Authorization: `Bot ${secret}`,
      'Longrun-Discord-User': ann.id,
      'Longrun-Discord-Name': 'Ann',
    };
    expect((await fetch(`${server.url}/v1/players/me`, { headers })).status).toBe(401);
  }
});
