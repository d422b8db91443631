import { DAILY_VARIANTS } from '@longrun/solver';
import { formatDate, nameVariant } from '@longrun/words';
import { say } from '@longrun/words/discord-matches';
import type { DailyNews, DailyResults } from '../news.ts';
import { formatButtonId } from './button-id.ts';
import { writeEntry } from './leaderboard.ts';
import { COLOURS, dotted, lines, paragraphs, type Message } from './message.ts';

function listResults({ variant, par, entries, total }: DailyResults): string {
  return lines(
    dotted(`**${nameVariant(variant)}**`, say('daily-post-par', { score: par })),
    ...entries.map(writeEntry),
    total > entries.length && say('daily-post-more', { count: total - entries.length }),
  );
}

/** How a server did in the dailies that have just closed. */
export function dailyPostMessage({ date, results, streak }: DailyNews): Message {
  return {
    title: say('daily-post-title', { date: formatDate(date) }),
    body: paragraphs(...results.map(listResults)),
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
