import type { VariantId } from '@longrun/engine';
import { findPeriodDates, PERIODS } from '@longrun/match';
import { dailyDate } from '@longrun/solver';
import { say } from '@longrun/words/discord';
import { say as sayOfMatch } from '@longrun/words/match';
import type { Daily } from '../api.ts';
import type { Draft } from '../language.ts';
import { boardMessage } from '../message/board.ts';
import type { DailyButton } from '../message/button-id.ts';
import { totalsMessage } from '../message/daily-totals.ts';
import { dailyInvitation, dailyResultMessage } from '../message/daily.ts';
import { leaderboardMessage } from '../message/leaderboard.ts';
import { Refusal, refuseInMatch } from './refusal.ts';
import type { Request } from './request.ts';
import { showBoard } from './show.ts';

const DAY_MS = 86_400_000;
const LEADERBOARD_ROWS = 10;

async function showAttempt(request: Request, id: string, notice?: Draft): Promise<void> {
  const { api, channelId } = request;
  const [match] = await Promise.all([api.readMatch(id), api.placeBoard(id, channelId, false)]);
  await showBoard(request, match, { notice });
}

function showDaily(request: Request, variant: VariantId, daily: Daily): Promise<void> {
  const { unfinished, game } = daily.you ?? {};
  if (unfinished) return showAttempt(request, unfinished.id, () => say('notice-yesterday'));
  if (game) return showAttempt(request, game.id);
  return request.answer.show(() => dailyInvitation(variant, daily));
}

/** Brings back the attempt, wherever it was begun, or offers to begin it. */
export async function offerDaily(request: Request, variant: VariantId): Promise<void> {
  request.answer.keepPrivate();
  await showDaily(request, variant, await request.api.readDaily(variant));
}

/** In a new message, since the button is on a public one. */
export async function offerDailyPrivately(
  { api, answer }: Request,
  variant: VariantId,
): Promise<void> {
  const daily = await api.readDaily(variant);
  const id = daily.you?.game?.id;
  const match = id ? await api.readMatch(id) : null;
  await answer.post(() => (match ? boardMessage(match) : dailyInvitation(variant, daily)), true);
}

/** A button from another day shows today's invitation instead. */
export async function beginDaily(request: Request, { variant, date }: DailyButton): Promise<void> {
  const daily = await request.api.readDaily(variant);
  if (daily.date !== date) return showDaily(request, variant, daily);
  await showAttempt(request, (await request.api.startDaily(variant)).id);
}

export async function shareDaily(request: Request, id: string): Promise<void> {
  const { api, answer, caller, channelId } = request;
  const [match, { streak }] = await Promise.all([api.readMatch(id), api.readProfile()]);
  const { daily } = match;
  if (!daily) throw new Refusal(() => sayOfMatch('not-offered'));
  if (match.you === null) throw refuseInMatch('not-your-game', match);
  if (!match.result) throw new Refusal(() => say('finish-daily-first'));
  if (!(await api.claimShare(id, channelId))) throw new Refusal(() => say('already-shared'));
  try {
    await answer.post(
      () => dailyResultMessage(match, daily.date, caller.name, streak.current),
      false,
    );
  } catch (error) {
    await api.releaseShare(id, channelId);
    throw error;
  }
}

export async function showLeaderboard(
  request: Request,
  variant: VariantId,
  days = 'today',
): Promise<void> {
  const { api, answer, caller, now } = request;
  if (!caller.serverId) throw new Refusal(() => say('leaderboard-needs-server'));
  const today = dailyDate(now());
  const period = PERIODS.find((each) => days.endsWith(each));
  const first = period ? findPeriodDates(period, today).from : today;
  const earlier = days === 'yesterday' || days.startsWith('last-');
  const date = earlier ? dailyDate(Date.parse(first) - DAY_MS) : today;
  if (period) {
    const totals = await api.readTotals(variant, period, date, LEADERBOARD_ROWS);
    return answer.show(() => totalsMessage(totals));
  }
  const leaderboard = await api.readLeaderboard(variant, date, LEADERBOARD_ROWS);
  await answer.show(() => leaderboardMessage(leaderboard));
}
