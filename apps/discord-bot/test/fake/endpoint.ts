import { generateKeyPairSync, sign } from 'node:crypto';
import type { Exchange } from './exchange.ts';
import type { Upload } from './message.ts';

const KEYS = generateKeyPairSync('ed25519');

/** As an application's General Information page shows it. */
export const PUBLIC_KEY = Buffer.from(
  KEYS.publicKey.export({ format: 'jwk' }).x!,
  'base64url',
).toString('hex');

/** An application's Interactions Endpoint URL, and the clock by which Discord dates its requests. */
export interface Endpoint {
  readonly url: string;
  readonly now: () => number;
}

/** A request as Discord sends it: Ed25519 over the timestamp and the body. */
export function signRequest(body: string, now: number, key = KEYS.privateKey) {
  const timestamp = String(Math.floor(now / 1000));
  const headers: Record<string, string> = {
    'Content-Type': 'application/json',
    'X-Signature-Ed25519': sign(null, Buffer.from(timestamp + body), key).toString('hex'),
    'X-Signature-Timestamp': timestamp,
  };
  return { method: 'POST', headers, body };
}

/** Posts an interaction, and takes the HTTP response as its first response. */
export async function postInteraction(
  { url, now }: Endpoint,
  exchange: Exchange,
  interaction: object,
): Promise<void> {
  const response = await fetch(url, signRequest(JSON.stringify(interaction), now()));
  if (response.status !== 200 || !response.headers.get('content-type')?.includes('json')) {
    throw new Error(`The endpoint answered ${response.status}: ${await response.text()}`);
  }
  const { type, data = {} } = (await response.json()) as { type: number; data?: Upload['body'] };
  await exchange.overtakenUntil;
  exchange.respond(type, { body: data, files: new Map() });
}
