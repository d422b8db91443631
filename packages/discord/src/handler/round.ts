import { findCourse, COURSES, type Course, type CourseId, type MatchView } from '@longrun/match';
import { nameCourse } from '@longrun/words';
import { say } from '@longrun/words/discord-rounds';
import { say as sayOfDiscord } from '@longrun/words/discord';
import { hasGame, type Weekly } from '../api.ts';
import type { Draft } from '../language.ts';
import type { WeeklyButton } from '../message/button-id.ts';
import { coursesMessage } from '../message/round.ts';
import { weeklyInvitation, weeklyLeaderboardMessage } from '../message/weekly.ts';
import { showPublicly } from './race.ts';
import { Refusal } from './refusal.ts';
import type { Request } from './request.ts';
import { showBoard } from './show.ts';

const LEADERBOARD_ROWS = 10;
const [FIRST_COURSE] = COURSES as [Course];

/** The options of `round`, as typed. */
interface RoundOptions {
  readonly course?: string | undefined;
  readonly kind?: string | undefined;
}

/** The board is placed first, so that `resume` finds a round whose message never arrived. */
async function showOwnRound(request: Request, match: MatchView, notice?: Draft): Promise<void> {
  if (!hasGame(match)) throw new Refusal(() => sayOfDiscord('not-yours'));
  await request.api.placeBoard(match.id, request.channelId, false);
  await showBoard(request, match, { notice });
}

export async function playAlone(request: Request, course: CourseId): Promise<void> {
  await showOwnRound(request, await request.api.startRound(course, 'alone'));
}

/** Brings back the attempt, wherever it was begun, or offers to begin it. */
function showWeekly(request: Request, weekly: Weekly): Promise<void> {
  const { unfinished, match } = weekly.you ?? {};
  if (unfinished) return showOwnRound(request, unfinished, () => say('weekly-last-week'));
  return match ? showOwnRound(request, match) : request.answer.show(() => weeklyInvitation(weekly));
}

export async function pressOnWeekly(request: Request, button: WeeklyButton): Promise<void> {
  const { api, answer } = request;
  if (button.action === 'board') {
    const board = await api.readWeeklyLeaderboard(button.week, LEADERBOARD_ROWS);
    return answer.post(() => weeklyLeaderboardMessage(board), true);
  }
  const weekly = await api.readWeekly();
  // A button from another week shows this week's invitation instead.
  if (weekly.week !== button.week) return showWeekly(request, weekly);
  await showOwnRound(request, await api.startWeekly());
}

export async function runRound(request: Request, { course, kind }: RoundOptions): Promise<void> {
  const { api, answer } = request;
  const { id } = findCourse(course) ?? FIRST_COURSE;
  if (kind === 'live' || kind === 'leisure')
    return showPublicly(request, await api.startRound(id, kind));
  if (kind === 'leaderboard') {
    const board = await api.readWeeklyLeaderboard(undefined, LEADERBOARD_ROWS);
    return answer.show(() => weeklyLeaderboardMessage(board));
  }
  answer.keepPrivate();
  if (kind !== 'weekly') {
    if (course !== undefined) return playAlone(request, id);
    const best = await api.readBestRounds();
    return answer.show(() => coursesMessage(best));
  }
  const weekly = await api.readWeekly();
  if (course !== undefined && course !== weekly.course)
    throw new Refusal(() => say('weekly-has-course', { course: nameCourse(weekly.course) }));
  await showWeekly(request, weekly);
}
