import { explainTotals, formatNumber, nameTotals, nameVariant } from '@longrun/words';
import { say } from '@longrun/words/daily-totals';
import { say as sayOfDiscord } from '@longrun/words/discord';
import type { DailyTotals } from '../api.ts';
import { listRows } from './leaderboard.ts';
import { escapeName, markPlace } from './markdown.ts';
import { COLOURS, joinWithDots, joinLines, joinParagraphs, type Message } from './message.ts';

export function totalsMessage(totals: DailyTotals): Message {
  const { variant, period, from, total } = totals;
  const rows = listRows(totals).map(({ place, name, points, days }) =>
    joinWithDots(
      `${markPlace(place)} ${escapeName(name)}`,
      `**${formatNumber(points)}**`,
      say('days', { count: days }),
    ),
  );
  return {
    title: joinWithDots(nameTotals(period, from), nameVariant(variant)),
    body: joinParagraphs(joinLines(...rows) || say('nobody'), explainTotals(period)),
    footer: total > 0 ? sayOfDiscord('leaderboard-players', { count: total }) : '',
    colour: COLOURS.gold,
  };
}
