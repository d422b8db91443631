// How the seats of a race or a round stand.
import { makeScorecard, type MatchView, type Scorecard, type SeatView } from '@longrun/match';
import { nameSeat } from '@longrun/words';
import { say as sayOfEndScreen } from '@longrun/words/end-screen';
import { say } from '@longrun/words/friends';

/** In the order of their seats until there are places. A coach has its name in this language. */
export function listByPlace({ seats }: MatchView): SeatView[] {
  return seats
    .map((seat) => ({ ...seat, name: nameSeat(seat) }))
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
}

export function nameWinner(match: MatchView): string {
  const [winner, next] = listByPlace(match);
  if (next?.place === 1) return say('shared-win');
  if (winner?.seat === match.you) return sayOfEndScreen('won');
  return say('winner', { name: winner?.name ?? '' });
}

export function makeSeatCard(
  { course, marks }: NonNullable<MatchView['round']>,
  { results = [] }: SeatView,
): Scorecard {
  return makeScorecard(course, results, marks);
}
