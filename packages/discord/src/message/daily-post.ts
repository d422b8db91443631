import { DAILY_VARIANTS } from '@longrun/solver';
import { formatDate, nameVariant } from '@longrun/words';
import { say } from '@longrun/words/discord-matches';
import type { DailyNews, DailyResults } from '../news.ts';
import { formatButtonId } from './button-id.ts';
import { writeEntry } from './leaderboard.ts';
import { COLOURS, joinWithDots, joinLines, joinParagraphs, type Message } from './message.ts';

/** Leaves room for the title and the streak in a message without an embed, which holds 2,000. */
const LONGEST_BODY = 1850;

function listResults({ variant, par, entries, total }: DailyResults, most: number): string {
  const shown = entries.slice(0, most);
  return joinLines(
    joinWithDots(`**${nameVariant(variant)}**`, say('daily-post-par', { score: par })),
    ...shown.map(writeEntry),
    total > shown.length && say('daily-post-more', { count: total - shown.length }),
  );
}

/** Drops a row from every daily until they all fit. */
function fitResults(results: readonly DailyResults[], most: number): string {
  const body = joinParagraphs(...results.map((daily) => listResults(daily, most)));
  return body.length <= LONGEST_BODY || most <= 1 ? body : fitResults(results, most - 1);
}

/** How a server did in the dailies that have just closed. */
export function dailyPostMessage({ date, results, streak }: DailyNews): Message {
  return {
    title: say('daily-post-title', { date: formatDate(date) }),
    body: fitResults(results, Math.max(...results.map(({ entries }) => entries.length))),
    footer: say('daily-post-streak', { count: streak }),
    colour: COLOURS.gold,
    buttons: [
      DAILY_VARIANTS.map((variant, index) => ({
        id: formatButtonId({ to: 'today', variant }),
        label: say('button-today', { game: nameVariant(variant) }),
        look: index === 0 ? 'main' : 'plain',
      })),
    ],
  };
}
