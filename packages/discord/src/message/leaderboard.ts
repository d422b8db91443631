import { dailyClosesAt } from '@longrun/solver';
import { formatDate, formatNumber, nameVariant } from '@longrun/words';
import { say as sayDaily } from '@longrun/words/daily';
import { say } from '@longrun/words/discord';
import { say as sayOfHistory } from '@longrun/words/history';
import type { Entry, Leaderboard } from '../api.ts';
import { escapeName, formatRelativeTime, markPlace } from './markdown.ts';
import { COLOURS, dotted, lines, paragraphs, type Message } from './message.ts';

export function writeEntry({ place, name, won, score, shareOfPar: share }: Entry): string {
  return dotted(
    `${markPlace(place)} ${escapeName(name)}`,
    `**${formatNumber(score)}**`,
    won && sayDaily('daily-won'),
    typeof share === 'number' && sayOfHistory('share', { share }),
  );
}

/** The first page, and the asker wherever they stand. */
export function leaderboardMessage({
  variant,
  date,
  closed,
  total,
  entries,
  you,
}: Leaderboard): Message {
  const rows = you && you.rank > entries.length ? [...entries, you] : entries;
  return {
    title: dotted(sayDaily('daily-leaderboard'), nameVariant(variant), formatDate(date)),
    body: paragraphs(
      lines(...rows.map(writeEntry)) ||
        say(closed ? 'leaderboard-nobody' : 'leaderboard-nobody-yet'),
      !closed && say('daily-closes', { when: formatRelativeTime(dailyClosesAt(date)) }),
    ),
    footer: total > 0 ? say('leaderboard-players', { count: total }) : '',
    colour: COLOURS.gold,
  };
}
