import { dailyClosesAt } from '@longrun/solver';
import { formatDate, formatNumber, nameVariant } from '@longrun/words';
import { say as sayOfDaily } from '@longrun/words/daily';
import { say } from '@longrun/words/discord';
import { say as sayOfHistory } from '@longrun/words/history';
import type { Entry, Leaderboard } from '../api.ts';
import { escapeName, formatRelativeTime, markPlace } from './markdown.ts';
import { COLOURS, joinWithDots, joinLines, joinParagraphs, type Message } from './message.ts';

export function writeEntry({ place, name, won, score, shareOfPar: share }: Entry): string {
  return joinWithDots(
    `${markPlace(place)} ${escapeName(name)}`,
    `**${formatNumber(score)}**`,
    won && sayOfDaily('daily-won'),
    typeof share === 'number' && sayOfHistory('share', { share }),
  );
}

/** The first page, and the asker wherever they stand. */
export function listRows<Row extends { readonly rank: number }>({
  entries,
  you,
}: {
  readonly entries: readonly Row[];
  readonly you: Row | null;
}): readonly Row[] {
  return you && you.rank > entries.length ? [...entries, you] : entries;
}

export function leaderboardMessage(leaderboard: Leaderboard): Message {
  const { variant, date, closed, total } = leaderboard;
  return {
    title: joinWithDots(sayOfDaily('daily-leaderboard'), nameVariant(variant), formatDate(date)),
    body: joinParagraphs(
      joinLines(...listRows(leaderboard).map(writeEntry)) ||
        say(closed ? 'leaderboard-nobody' : 'leaderboard-nobody-yet'),
      !closed && say('daily-closes', { when: formatRelativeTime(dailyClosesAt(date)) }),
    ),
    footer: total > 0 ? say('leaderboard-players', { count: total }) : '',
    colour: COLOURS.gold,
  };
}
