// The message that a channel sees of a race, or of a table from the web that has not started.
import type { RulesChoice } from '@longrun/engine';
import { isRace, type MatchView } from '@longrun/match';
import { say } from '@longrun/words/discord-matches';
import { say as sayOfMatch } from '@longrun/words/match';
import { ApiProblem, hasGame } from '../api.ts';
import { boardMessage } from '../message/board.ts';
import type { MatchButton, SeatButton } from '../message/button-id.ts';
import { nameSeat } from '../message/markdown.ts';
import { removalQuestion } from '../message/questions.ts';
import { publicMessage } from '../message/race.ts';
import { Refusal, refuseInMatch } from './refusal.ts';
import type { Request } from './request.ts';

/** From now on this message follows the match, wherever that is played. */
export function followMatch({ api, post }: Request, id: string): Promise<void> {
  return api.followMatch(id, post);
}

export async function showPublicly(request: Request, match: MatchView): Promise<void> {
  await request.answer.show(() => publicMessage(match));
  await followMatch(request, match.id);
}

async function showOwnBoard({ answer }: Request, match: MatchView): Promise<void> {
  if (hasGame(match)) return answer.post(() => boardMessage(match), true);
  const code = match.you === null ? (match.joinRefusal ?? 'not-seated') : 'not-started';
  throw refuseInMatch(code, match);
}

async function askWhomToRemove({ answer }: Request, match: MatchView): Promise<void> {
  const hosting = match.seats.some(({ seat, host }) => host && seat === match.you);
  if (!hosting) throw refuseInMatch('not-host', match);
  await answer.post(() => removalQuestion(match), true);
}

export async function removeSeat(
  { api, answer }: Request,
  { id, seat }: SeatButton,
): Promise<void> {
  const { seats } = await api.watchMatch(id);
  await api.removeSeat(id, seat);
  const removed = seats.find((other) => other.seat === seat);
  await answer.show(() => ({ body: say('remove-done', { name: nameSeat(removed) }) }));
}

export async function startRace(
  request: Request,
  choice: RulesChoice,
  pace = 'live',
): Promise<void> {
  await showPublicly(request, await request.api.startRace(choice, pace === 'leisure'));
}

export async function joinByCode(request: Request, typed = ''): Promise<void> {
  const code = /[?&]match=([\w-]+)/.exec(typed)?.[1] ?? typed.trim();
  const { id, kind, round } = await request.api.watchMatch(code).catch((error: unknown) => {
    const unknown = error instanceof ApiProblem && error.problem.code === 'unknown-match';
    throw unknown ? new Refusal(() => sayOfMatch('unknown-match')) : error;
  });
  if (round?.solo || (!isRace({ kind }) && kind !== 'table'))
    throw new Refusal(() => say('not-shared'));
  const match = await request.api.changeMatch(id, 'join');
  if (kind === 'table') await request.api.placeBoard(id, request.channelId, true);
  await showPublicly(request, match);
}

/** A guest who presses one of the host's buttons becomes the host, if the host has been idle. */
async function takeOverIfIdle({ api }: Request, match: MatchView): Promise<MatchView> {
  const { id, status, you, startsAt, skippableAt = '', now } = match;
  const idle = status === 'waiting' && you !== null && !startsAt && now >= skippableAt;
  return idle ? api.changeMatch(id, 'skip') : match;
}

export async function pressOnMatch(request: Request, { id, action }: MatchButton): Promise<void> {
  const { api } = request;
  const found = await api.watchMatch(id);
  const needsHost = action === 'start' || action === 'coach' || action === 'remove';
  const present = needsHost ? await takeOverIfIdle(request, found) : found;
  if (action === 'remove') return askWhomToRemove(request, present);
  // The message has gone on to the rematch, and a late press must not bring the old race back.
  if (present.rematch && action !== 'rematch') throw refuseInMatch('match-over', present);
  // Once play has begun, leaving would resign, which only the private board does, after asking.
  const late = action === 'leave' && present.status !== 'waiting';
  const match = action === 'board' || late ? present : await api.changeMatch(id, action);
  await showPublicly(request, match);
  // A rematch takes over the message, so the result that it showed is posted below.
  if (action === 'rematch' && !present.rematch)
    await request.answer.post(() => ({ ...publicMessage(present), buttons: [] }), false);
  const begun = action === 'join' && isRace(match) && match.status === 'playing';
  if (action === 'board' || begun) await showOwnBoard(request, match);
}
