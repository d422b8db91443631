// What everyone in a round may see of each other.
import { makeScorecard, type MatchView, type RoundView, type SeatView } from '@longrun/match';
import { formatNumber, nameCourse } from '@longrun/words';
import { say } from '@longrun/words/discord-rounds';
import { say as sayOfMatches } from '@longrun/words/discord-matches';
import { say as sayOfFriends } from '@longrun/words/friends';
import { say as sayOfNames } from '@longrun/words/names';
import { markPlace, nameSeat } from './markdown.ts';
import { joinWithDots, joinLines, joinParagraphs } from './message.ts';
import { writePar } from './scorecard.ts';

export function nameStrokes(strokes: number): string {
  return sayOfNames('strokes', { strokes });
}

export function titleRound({ pace = 'live' }: MatchView, { course }: RoundView): string {
  return say(`title-${pace}`, { course: nameCourse(course) });
}

/** Only finished holes count here, since a hole just begun would add all its cards. */
function describeProgress({ finished }: SeatView, played: number, total: number): string {
  const strokes = nameStrokes(total);
  if (finished) return say('seat-done', { strokes });
  return played === 0
    ? say('seat-teeing-off', { hole: 1 })
    : say('seat-playing', { strokes, played });
}

/** Places come at the end. Until then, whoever has played most holes is first. */
export function listRoundSeats({ seats, status }: MatchView, { course, marks }: RoundView): string {
  const over = status === 'over';
  const cards = seats.map((seat) => ({
    seat,
    ...makeScorecard(course, seat.results ?? [], marks),
  }));
  const rows = cards
    .toSorted(
      (a, b) =>
        (a.seat.place ?? 0) - (b.seat.place ?? 0) || b.played - a.played || a.strokes - b.strokes,
    )
    .map(({ seat, played, strokes, holes }) => {
      const { place, coach, wins = 0 } = seat;
      const progress = over ? nameStrokes(strokes) : describeProgress(seat, played, strokes);
      return joinLines(
        joinWithDots(
          `${place === null ? '▫️' : markPlace(place)} ${nameSeat(seat)}`,
          coach && `*${sayOfFriends('tag-coach')}*`,
          status !== 'waiting' && progress,
          wins > 0 && sayOfMatches('wins', { count: wins }),
        ),
        over && `\`${holes.map((hole) => formatNumber(hole.strokes ?? 0).padStart(2)).join(' ')}\``,
      );
    });
  // Before the end, par and the coach's strokes cover only the caller's holes, so they stay private.
  const card = over ? cards[0] : undefined;
  return joinParagraphs(
    joinLines(...rows),
    typeof card?.coach === 'number' && say('marks', { coach: card.coach, par: writePar(card) }),
  );
}
