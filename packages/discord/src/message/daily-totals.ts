import { explainTotals, formatNumber, nameTotals, nameVariant } from '@longrun/words';
import { say } from '@longrun/words/daily-totals';
import { say as sayOfDiscord } from '@longrun/words/discord';
import type { DailyTotals } from '../api.ts';
import { escapeName, markPlace } from './markdown.ts';
import { COLOURS, dotted, lines, paragraphs, type Message } from './message.ts';

/** The first page, and the asker wherever they stand. */
export function totalsMessage(totals: DailyTotals): Message {
  const { variant, period, from, total, entries, you } = totals;
  const rows = (you && you.rank > entries.length ? [...entries, you] : entries).map(
    ({ place, name, points, days }) =>
      dotted(
        `${markPlace(place)} ${escapeName(name)}`,
        `**${formatNumber(points)}**`,
        say('days', { count: days }),
      ),
  );
  return {
    title: dotted(nameTotals(period, from), nameVariant(variant)),
    body: paragraphs(lines(...rows) || say('nobody'), explainTotals(period)),
    footer: total > 0 ? sayOfDiscord('leaderboard-players', { count: total }) : '',
    colour: COLOURS.gold,
  };
}
