import { MAX_SEATS, type MatchView, type SeatView } from '@longrun/match';
import { formatNumber } from '@longrun/words';
import { say } from '@longrun/words/discord';
import { nameSeat } from './markdown.ts';
import { dotted, lines } from './message.ts';

export function findSeatInTurn({ seats, turn }: MatchView): SeatView | undefined {
  return seats.find(({ seat }) => seat === turn);
}

export function describeTurn(table: MatchView): string {
  const seat = findSeatInTurn(table);
  return seat ? say('turn', { name: nameSeat(seat) }) : say('table-empty');
}

/** Everyone at the table, and as many of those who left as there is room for. */
export function listStandings({ seats, turn, result }: MatchView): string {
  const ranked = seats.toSorted((a, b) => b.score - a.score);
  const shown = ranked
    .toSorted((a, b) => Number(b.present) - Number(a.present))
    .slice(0, MAX_SEATS);
  const rows = ranked
    .filter((seat) => shown.includes(seat))
    .map((seat) => {
      const mark = !result && seat.seat === turn ? '🔸' : '▫️';
      const role = seat.host ? say('seat-host') : !seat.present && say('seat-left');
      return dotted(
        `${mark} ${nameSeat(seat)}`,
        `**${formatNumber(seat.score)}**`,
        role && `*${role}*`,
      );
    });
  const count = ranked.length - shown.length;
  return lines(...rows, count > 0 && say('more-who-left', { count }));
}
