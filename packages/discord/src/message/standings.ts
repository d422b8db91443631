import { MAX_SEATS, type MatchView, type SeatView } from '@longrun/match';
import { countsStrokes } from '@longrun/scoring';
import { formatNumber, formatScoreChange, nameScore } from '@longrun/words';
import { say } from '@longrun/words/discord';
import { say as sayOfMatches } from '@longrun/words/discord-matches';
import { say as sayOfFriends } from '@longrun/words/friends';
import { markPlace, nameSeat } from './markdown.ts';
import { joinWithDots, joinLines } from './message.ts';
import { listRoundSeats } from './round-standings.ts';

export function findSeatInTurn({ seats, turn }: MatchView): SeatView | undefined {
  return seats.find(({ seat }) => seat === turn);
}

export function describeTurn(table: MatchView): string {
  const seat = findSeatInTurn(table);
  return seat ? say('turn', { name: nameSeat(seat) }) : say('table-empty');
}

/** Everyone at the table, and as many of those who left as there is room for. */
export function listStandings(table: MatchView): string {
  const { seats, turn, result } = table;
  const ranked = seats.toSorted((a, b) => b.score - a.score);
  const shown = ranked
    .toSorted((a, b) => Number(b.present) - Number(a.present))
    .slice(0, MAX_SEATS);
  const rows = ranked
    .filter((seat) => shown.includes(seat))
    .map((seat) => {
      const mark = !result && seat.seat === turn ? '🔸' : '▫️';
      const role = seat.host ? sayOfFriends('tag-host') : !seat.present && sayOfFriends('tag-left');
      return joinWithDots(
        `${mark} ${nameSeat(seat)}`,
        `**${countsStrokes(table) ? formatScoreChange(table, seat.score) : formatNumber(seat.score)}**`,
        role && `*${role}*`,
      );
    });
  const count = ranked.length - shown.length;
  return joinLines(...rows, count > 0 && say('more-who-left', { count }));
}

function describeProgress(race: MatchView, seat: SeatView): string {
  const { cardsLeft: cards, finished } = seat;
  const score = countsStrokes(race) ? nameScore(race, seat.score) : seat.score;
  if (cards === 0) return sayOfFriends('progress-cleared', { score });
  return finished
    ? sayOfFriends('progress-finished', { score })
    : sayOfFriends('progress', { cards, score });
}

export function listRacers(race: MatchView): string {
  if (race.round) return listRoundSeats(race, race.round);
  const { seats, status } = race;
  const rows = seats
    .toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0) || a.cardsLeft - b.cardsLeft)
    .map((seat) => {
      const { place, coach, wins = 0 } = seat;
      return joinWithDots(
        `${place === null ? '▫️' : markPlace(place)} ${nameSeat(seat)}`,
        coach && `*${sayOfFriends('tag-coach')}*`,
        status !== 'waiting' && describeProgress(race, seat),
        wins > 0 && sayOfMatches('wins', { count: wins }),
      );
    });
  return joinLines(...rows);
}
