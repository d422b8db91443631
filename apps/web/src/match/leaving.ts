import type { MatchView } from '@longrun/match';
import { say } from '@longrun/words/friends';
import { confirm } from '../controls/confirm.ts';
import { findOwnSeat } from './matches.ts';

/** The seat may go to someone else, and a host does not get the role back. */
export function askToLeave(match: MatchView): Promise<boolean> {
  return confirm({
    title: say('leave-title'),
    text: say(findOwnSeat(match)?.host ? 'leave-text-host' : 'leave-text'),
    yes: say('give-up-seat'),
  });
}
