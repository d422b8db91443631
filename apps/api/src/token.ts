const TOKEN_BYTES = 24;
/** A few milliseconds, within the free plan's allowance for a request. */
const SLOW_HASH_ROUNDS = 10_000;

const utf8 = new TextEncoder();

function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function newToken(kind: 'game' | 'player' | 'cookie'): string {
  return `${kind}_${toHex(crypto.getRandomValues(new Uint8Array(TOKEN_BYTES)))}`;
}

/** Tokens are 192 random bits, so a fast hash without salt is all that storing them needs. */
export async function sha256(text: string): Promise<string> {
  return toHex(new Uint8Array(await crypto.subtle.digest('SHA-256', utf8.encode(text))));
}

/** For secrets short enough to type. They are looked up by their hash, so the salt is fixed. */
export async function slowHash(text: string): Promise<string> {
  const key = await crypto.subtle.importKey('raw', utf8.encode(text), 'PBKDF2', false, [
    'deriveBits',
  ]);
  const salt = utf8.encode('longrun link key');
  const method = { name: 'PBKDF2', hash: 'SHA-256', salt, iterations: SLOW_HASH_ROUNDS };
  return toHex(new Uint8Array(await crypto.subtle.deriveBits(method, key, 256)));
}
