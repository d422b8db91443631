import type { Context } from 'hono';
import type { AppEnv } from '../env.ts';
import { readBearerToken, identifyPlayer } from '../http/caller.ts';
import { Problem } from '../problem.ts';
import { sha256 } from '../token.ts';
import type { Caller } from './access.ts';

/** Who is asking, for the referee to judge. Games go on while D1 is out of reach. */
export async function identifyCaller(c: Context<AppEnv>): Promise<Caller> {
  const token = readBearerToken(c);
  if (token === null) return { tokenHash: null, player: await identifyPlayer(c) };
  const tokenHash = await sha256(token);
  if (token.startsWith('game_')) return { tokenHash, player: null };
  try {
    return { tokenHash, player: await identifyPlayer(c) };
  } catch (error) {
    if (!(error instanceof Problem) || error.refusal.code !== 'unknown-token') return { tokenHash };
    // A device that was removed is told so. Any other token is simply not the game's.
    if ((error.refusal.members as { reason?: string }).reason === 'removed') throw error;
    return { tokenHash, player: null };
  }
}
