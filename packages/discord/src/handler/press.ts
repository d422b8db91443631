import { say } from '@longrun/words/discord';
import { parseButtonId } from '../message/button-id.ts';
import { pressOnBoard } from './board-press.ts';
import { pressOnChallenge } from './challenge.ts';
import { beginDaily, offerDailyPrivately } from './daily.ts';
import { answerEnding } from './ending.ts';
import { answerForget, changeLink } from './player.ts';
import { choosePings } from './preferences.ts';
import { pressOnPuzzle } from './puzzle.ts';
import { pressOnMatch, removeSeat } from './race.ts';
import { Refusal } from './refusal.ts';
import type { Request } from './request.ts';
import { playAlone, pressOnWeekly } from './round.ts';

export function runPress(request: Request, customId: string): Promise<void> {
  const button = parseButtonId(customId);
  if (!button) throw new Refusal(() => say('unknown-button'));
  if ('userId' in button && button.userId !== request.caller.userId) {
    throw new Refusal(() => say('for-someone-else'));
  }
  switch (button.to) {
    case 'board':
      return pressOnBoard(request, button);
    case 'ending':
      return answerEnding(request, button);
    case 'daily':
      return beginDaily(request, button);
    case 'match':
      return pressOnMatch(request, button);
    case 'challenge':
      return pressOnChallenge(request, button);
    case 'puzzle':
      return pressOnPuzzle(request, button);
    case 'course':
      return playAlone(request, button.course);
    case 'weekly':
      return pressOnWeekly(request, button);
    case 'seat':
      return removeSeat(request, button);
    case 'today':
      return offerDailyPrivately(request, button.variant);
    case 'quiet':
      return choosePings(request, false);
    case 'link':
      return changeLink(request, button);
    case 'forget':
      return answerForget(request, button);
  }
}
