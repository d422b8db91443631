import { fromHex } from '@exodus/bytes/hex.js';

/** How far a request's timestamp may be from this clock, so that an old one cannot be replayed. */
const MAX_AGE_SECONDS = 300;

const KEY = /^[\da-f]{64}$/i;
const SIGNATURE = /^[\da-f]{128}$/i;

/** Whether Discord signed this body, and lately. Throws if the key cannot be one of Discord's. */
export async function isSignedByDiscord(
  publicKey: string,
  headers: Headers,
  body: ArrayBuffer,
): Promise<boolean> {
  if (!KEY.test(publicKey)) {
    throw new Error('DISCORD_PUBLIC_KEY is not the 64 hexadecimal digits of a public key.');
  }
  const signature = headers.get('X-Signature-Ed25519') ?? '';
  const timestamp = headers.get('X-Signature-Timestamp') ?? '';
  const recent = Math.abs(Date.now() / 1000 - Number(timestamp)) <= MAX_AGE_SECONDS;
  if (!recent || !SIGNATURE.test(signature)) return false;
  const key = await crypto.subtle.importKey('raw', fromHex(publicKey), 'Ed25519', false, [
    'verify',
  ]);
  const signed = await new Blob([timestamp, body]).arrayBuffer();
  return crypto.subtle.verify('Ed25519', key, fromHex(signature), signed);
}
