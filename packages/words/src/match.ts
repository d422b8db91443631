import { MAX_SEATS, type MatchView, type SeatView } from '@longrun/match';
import { say } from './catalogues/en/match.ts';

/** A player's own name, or the coach's in the reader's language. */
export function nameSeat({ name, coach }: Pick<SeatView, 'name' | 'coach'>): string {
  return coach ? say('coach-name', { strength: coach }) : name;
}

/** The sentence for a match's refusal, or null if the code is not one. */
export function explainMatchRefusal(code: string, match?: MatchView): string | null {
  if (!say.has(code) || code === 'coach-name') return null;
  const { seats = [], turn = null } = match ?? {};
  switch (code) {
    case 'not-your-turn':
      return say(code, { name: seats.find(({ seat }) => seat === turn)?.name ?? '' });
    case 'not-host':
    case 'not-your-game':
      return say(code, { name: seats.find(({ host }) => host)?.name ?? '' });
    case 'match-full':
      return say(code, { seats: MAX_SEATS });
    default:
      return say(code);
  }
}
