import { findWeek, WEEK_MS, weekOpensAt } from '@longrun/match';
import { dailyDate } from '@longrun/solver';
import { formatDate, nameCourse, summarizeCourse } from '@longrun/words';
import { say as sayOfDaily } from '@longrun/words/daily';
import { say } from '@longrun/words/discord-rounds';
import type { Weekly, WeeklyLeaderboard } from '../api.ts';
import { formatButtonId } from './button-id.ts';
import { listRows } from './leaderboard.ts';
import { escapeName, formatRelativeTime, markPlace } from './markdown.ts';
import {
  COLOURS,
  joinWithDots,
  joinLines,
  joinParagraphs,
  type Button,
  type Message,
} from './message.ts';
import { nameStrokes } from './round-standings.ts';

export function titleWeekly(week: string): string {
  return say('weekly-title', { week: formatDate(dailyDate(weekOpensAt(week))) });
}

function offerLeaderboard(week: string, label: string): Button {
  return { id: formatButtonId({ to: 'weekly', week, action: 'board' }), label, look: 'plain' };
}

/** Shows no card, so that it does not begin the one attempt. */
export function weeklyInvitation({ week, course, closesAt }: Weekly): Message {
  const id = formatButtonId({ to: 'weekly', week, action: 'play' });
  return {
    title: joinWithDots(titleWeekly(week), nameCourse(course)),
    body: joinParagraphs(
      summarizeCourse(course),
      say('weekly-one-attempt'),
      say('weekly-closes', { when: formatRelativeTime(closesAt) }),
    ),
    buttons: [
      [
        { id, label: say('button-begin'), look: 'main' },
        offerLeaderboard(week, sayOfDaily('daily-leaderboard')),
      ],
    ],
  };
}

export function weeklyLeaderboardMessage(board: WeeklyLeaderboard): Message {
  const { week, course, closed, closesAt, total } = board;
  const rows = listRows(board).map(({ place, name, strokes }) =>
    joinWithDots(`${markPlace(place)} ${escapeName(name)}`, `**${nameStrokes(strokes)}**`),
  );
  const before = findWeek(weekOpensAt(week) - WEEK_MS);
  return {
    title: joinWithDots(titleWeekly(week), nameCourse(course)),
    body: joinParagraphs(
      joinLines(...rows) || say(closed ? 'weekly-nobody' : 'weekly-nobody-yet'),
      !closed && say('weekly-closes', { when: formatRelativeTime(closesAt) }),
    ),
    footer: total > 0 ? sayOfDaily('daily-players', { count: total }) : '',
    colour: COLOURS.gold,
    buttons: [[offerLeaderboard(before, say('button-week-before'))]],
  };
}
