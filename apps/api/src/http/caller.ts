// Who is calling: a player by a device's token, or the bot for a Discord user.
import type { Context } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import { database } from '../database.ts';
import type { AppEnv } from '../env.ts';
import { findCachedPlayer, loadPlayer } from '../player/caller-cache.ts';
import { findHolder } from '../player/devices.ts';
import { findDiscordOnlooker, findDiscordPlayer } from '../player/discord-users.ts';
import { unknownToken, type DiscordCaller, type Player } from '../player/players.ts';
import { Problem } from '../problem.ts';
import { sha256 } from '../token.ts';

const BEARER = /^Bearer +(\S+)$/i;
const BOT = /^Bot +(.+)$/i;
const DISCORD_ID = /^\d{1,20}$/;
/** The bot makes these calls after its answer, so they must not bring back a player erased since. */
const AFTER_ANSWER = /^(GET \/v1\/matches\/|PUT \/v1\/discord\/boards\/[^/]+\/post$)/;

interface Credential {
  /** Its key in the cache. */
  readonly key: string;
  readonly find: () => Promise<Player>;
}

function tokenNeeded(): Problem {
  return new Problem('token-needed', 'Send a token as “Authorization: Bearer TOKEN”.');
}

function badHeader(field: string, wanted: string): Problem {
  return new Problem('invalid-request', `The header ${field} must be ${wanted}.`, { field });
}

/** Null without an Authorization header, and for the bot. */
export function readBearerToken(c: Context<AppEnv>): string | null {
  const header = c.req.header('Authorization');
  if (!header || BOT.test(header)) return null;
  const token = BEARER.exec(header)?.[1];
  if (token === undefined) throw tokenNeeded();
  return token;
}

export async function requireBot(c: Context<AppEnv>): Promise<void> {
  const sent = BOT.exec(c.req.header('Authorization') ?? '')?.[1];
  if (sent === undefined) throw new Problem('bot-only', 'Only the Discord bot may ask for this.');
  const secret = c.env.BOT_SECRET?.trim();
  if (secret && (await timingSafeEqual(sent, secret))) return;
  throw new Problem('unknown-bot', 'That is not this server’s BOT_SECRET.');
}

function readDiscordId(c: Context<AppEnv>, header: string): string {
  const id = c.req.header(header) ?? '';
  if (DISCORD_ID.test(id)) return id;
  throw badHeader(header, 'a Discord id');
}

function readDiscordName(c: Context<AppEnv>): string {
  try {
    return decodeURIComponent(c.req.header('Longrun-Discord-Name') ?? '');
  } catch {
    throw badHeader('Longrun-Discord-Name', 'percent-encoded UTF-8');
  }
}

function readDiscordCaller(c: Context<AppEnv>): DiscordCaller {
  const server = 'Longrun-Discord-Server';
  return {
    userId: readDiscordId(c, 'Longrun-Discord-User'),
    name: readDiscordName(c),
    serverId: c.req.header(server) ? readDiscordId(c, server) : null,
    moderator: c.req.header('Longrun-Discord-Moderator') === 'true',
  };
}

async function readCredential(c: Context<AppEnv>): Promise<Credential | null> {
  if (!c.req.header('Authorization')) return null;
  const token = readBearerToken(c);
  if (token === null) {
    await requireBot(c);
    const user = readDiscordCaller(c);
    const isLooking = AFTER_ANSWER.test(`${c.req.method} ${c.req.path}`);
    const findUser = isLooking ? findDiscordOnlooker : findDiscordPlayer;
    const find = async (): Promise<Player> => findUser(await database(c.env), user);
    return { key: JSON.stringify(user), find };
  }
  if (token.startsWith('game_')) throw unknownToken();
  const hash = await sha256(token);
  async function find(): Promise<Player> {
    const db = await database(c.env);
    const player = await findHolder(db, { hash, kind: 'token' }, c.req.header('User-Agent'));
    if (player) return player;
    throw unknownToken();
  }
  return { key: hash, find };
}

/** A token that is no player's is refused, rather than taken for an anonymous call. */
export async function identifyPlayer(c: Context<AppEnv>): Promise<Player | null> {
  const credential = await readCredential(c);
  if (!credential) return null;
  return findCachedPlayer(credential.key) ?? loadPlayer(credential.key, credential.find);
}

export async function requirePlayer(c: Context<AppEnv>): Promise<Player> {
  const player = await identifyPlayer(c);
  if (player) return player;
  throw tokenNeeded();
}

/** Asks D1 and not the cache, so that a device that was just removed elsewhere cannot touch the player. */
export async function requireUncachedPlayer(c: Context<AppEnv>): Promise<Player> {
  const credential = await readCredential(c);
  if (credential) return loadPlayer(credential.key, credential.find);
  throw tokenNeeded();
}

/** The Discord server that the bot is calling from. */
export function requireServer(player: Player | null): string {
  if (!player?.discord) throw new Problem('bot-only', 'Only the bot may read a server’s list.');
  if (player.discord.serverId === null) throw badHeader('Longrun-Discord-Server', 'a Discord id');
  return player.discord.serverId;
}
