import type { VariantId } from '@longrun/engine';
import { formatDate, formatProgress, nameVariant, summarizeVariant } from '@longrun/words';
import { say as sayOfDaily } from '@longrun/words/daily';
import { say } from '@longrun/words/discord';
import type { Daily, OpenMatch } from '../api.ts';
import { formatButtonId } from './button-id.ts';
import { escapeName, formatRelativeTime } from './markdown.ts';
import { COLOURS, joinWithDots, joinLines, joinParagraphs, type Message } from './message.ts';

export function titleDaily(variant: VariantId, date: string): string {
  return joinWithDots(sayOfDaily('daily-title', { game: nameVariant(variant) }), formatDate(date));
}

/** Shows no card, so that it does not begin the one attempt. */
export function dailyInvitation(variant: VariantId, { date, closesAt }: Daily): Message {
  const id = formatButtonId({ to: 'daily', variant, date });
  return {
    title: titleDaily(variant, date),
    body: joinParagraphs(
      summarizeVariant(variant),
      joinLines(sayOfDaily('daily-one-attempt'), say('daily-everywhere')),
      say('daily-closes', { when: formatRelativeTime(closesAt) }),
    ),
    buttons: [[{ id, label: sayOfDaily('daily-play'), look: 'main' }]],
  };
}

/** Names no card and no move, nor the share of par, which beside the score would give par away. */
export function dailyResultMessage(
  { variant, view, score }: OpenMatch,
  date: string,
  player: string,
  streak: number,
): Message {
  const { cardsLeft, tableau } = view;
  const [name, won] = [escapeName(player), view.status === 'won'];
  return {
    title: titleDaily(variant, date),
    body: joinLines(
      won ? say('result-won', { name }) : say('result-lost', { name, count: cardsLeft }),
      formatProgress(tableau.length - cardsLeft, tableau.length),
      joinWithDots(
        say('figure-score', { points: score.total }),
        streak > 1 && say('result-streak', { count: streak }),
      ),
    ),
    footer: say('result-footer'),
    colour: won ? COLOURS.gold : COLOURS.felt,
  };
}
