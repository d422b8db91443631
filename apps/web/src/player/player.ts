// The token that is this browser's player on the server. One is made with the first daily played.
import type { VariantId } from '@longrun/engine';
import * as v from 'valibot';
import { readStored, removeStored, writeStored } from '../storage/local.ts';
import { answerTo, api, Refused, type Daily } from '../server/api.ts';

const KEY = 'player';
const PlayerSchema = v.object({ token: v.pipe(v.string(), v.regex(/^[\x21-\x7e]+$/)) });

/** Serves where storage is blocked. */
let unsaved: string | null = null;

function token(): string | null {
  return readStored(KEY, (data) => v.parse(PlayerSchema, data).token) ?? unsaved;
}

function forgetToken(): void {
  unsaved = null;
  removeStored(KEY);
}

/** Request options that name the player, if there is one. */
export function asPlayer(): { headers: Record<string, string> } {
  const known = token();
  return { headers: known === null ? {} : { Authorization: `Bearer ${known}` } };
}

export async function ensurePlayer(): Promise<void> {
  if (token() !== null) return;
  const made = await answerTo(api.players.$post({ json: {} }));
  // Another tab may have made one meanwhile, and begun a game with it.
  if (token() !== null) return;
  unsaved = made.token;
  writeStored(KEY, { token: made.token });
}

export async function renamePlayer(name: string): Promise<void> {
  await answerTo(api.players.me.$patch({ json: { name } }, asPlayer()));
}

export async function erasePlayer(): Promise<void> {
  await answerTo(api.players.me.$delete({}, asPlayer()));
  forgetToken();
}

/** A daily as this player stands in it. A player that the server has erased starts afresh. */
export async function readDaily(variant: VariantId, date?: string): Promise<Daily> {
  const read = (): Promise<Daily> =>
    answerTo(api.daily[':variant'].$get({ param: { variant }, query: { date } }, asPlayer()));
  return read().catch((error: unknown) => {
    if (!(error instanceof Refused && error.code === 'unknown-token')) throw error;
    forgetToken();
    return read();
  });
}
