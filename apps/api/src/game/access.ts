import { Problem } from '../problem.ts';
import type { SavedGame } from './saved-game.ts';
import { isOpenDaily } from './state.ts';

export function unknownGame(): Problem {
  return new Problem(
    'unknown-game',
    'There is no game with this id. Unfinished games are erased after 30 idle days.',
  );
}

/** Hashes are compared, so the time that takes says nothing about the token. */
export function checkOwner(saved: SavedGame, tokenHash: string | null): void {
  if (tokenHash?.split(' ').includes(saved.playerId ?? saved.tokenHash)) return;
  const whose = saved.playerId === null ? 'the token that came with it' : 'its player’s token';
  throw tokenHash === null
    ? new Problem('token-needed', `This game needs ${whose}, as “Authorization: Bearer TOKEN”.`)
    : new Problem('wrong-token', `That token is not for this game, which needs ${whose}.`);
}

export function checkSecrecyOver(saved: SavedGame, now: number, wanted: string): void {
  if (!isOpenDaily(saved, now)) return;
  throw new Problem('daily-open', `A daily has no ${wanted} until it closes, at 01:00 UTC.`);
}
