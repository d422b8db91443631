import { dailyDate, locateChallenge } from '@longrun/solver';
import type { ChallengeButton } from '../message/button-id.ts';
import { challengesMessage, wayMessage } from '../message/challenge.ts';
import type { Request } from './request.ts';
import { showBoard } from './show.ts';

export async function offerChallenges({ api, answer, now }: Request): Promise<void> {
  answer.keepPrivate();
  const challenges = await api.readChallenges(dailyDate(now()));
  await answer.show(() => challengesMessage(challenges));
}

/** A button names its challenge, so it still works after midnight. */
export async function pressOnChallenge(request: Request, button: ChallengeButton): Promise<void> {
  const { api, answer, channelId, now } = request;
  const { number, action } = button;
  if (action === 'way') {
    const { moves } = await api.readChallenge(number);
    return answer.post(() => wayMessage(moves), true);
  }
  if (action === 'list') {
    const date = locateChallenge(number).date ?? dailyDate(now());
    const challenges = await api.readChallenges(date);
    // A new message, so that the board stays.
    return answer.post(() => challengesMessage(challenges), true);
  }
  const { id } = await api.startChallenge(number);
  const [match] = await Promise.all([api.readMatch(id), api.placeBoard(id, channelId, false)]);
  await showBoard(request, match);
}
