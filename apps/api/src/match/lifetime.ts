import { findStatus } from '@longrun/match';
import { ANONYMOUS } from './access.ts';
import type { SavedMatch } from './saved-match.ts';

const IDLE_MS = 30 * 86_400_000;

/** When a match is erased if nothing more happens in it. Null for one that is kept. */
export function findExpiry({ match, kept }: SavedMatch): number | null {
  const over = findStatus(match) === 'over';
  const anonymous = 'player' in match && match.player.id === ANONYMOUS.id;
  if (kept === 'always' || match.kind === 'daily') return null;
  if (over && (kept === 'once-over' || !anonymous)) return null;
  return match.changedAt + IDLE_MS;
}
