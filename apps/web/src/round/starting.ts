// The ways into and out of a round played alone.
import { randomDeal } from '@longrun/engine';
import type { CourseId, RoundKey } from '@longrun/match';
import { nameCourse } from '@longrun/words';
import { say } from '@longrun/words/round';
import { say as sayOfTable } from '@longrun/words/table';
import { confirm } from '../controls/confirm.ts';
import { show, type Screen } from '../shell/navigation.ts';
import { isInHand, reloadRound, saveRound, type SavedRound } from './saved-round.ts';

export function toRoundScreen({ course, number }: RoundKey): Screen {
  return { name: 'round', course, round: String(number) };
}

export function showRound(key: RoundKey): void {
  show(toRoundScreen(key));
}

export function startRound(course: CourseId): void {
  showRound({ course, number: randomDeal() });
}

/** Asks first, and tells whether the player went through with it. */
export async function giveUpRound(round: SavedRound): Promise<boolean> {
  const agreed = await confirm({
    title: say('give-up-title'),
    text: say('give-up-text', { course: nameCourse(round.course), hole: round.holes.length }),
    yes: say('give-up-yes'),
    no: sayOfTable('finish-no'),
  });
  if (!agreed) return false;
  const latest = reloadRound(round);
  // Another tab may have played it to its end meanwhile.
  if (isInHand(latest)) saveRound({ ...latest, givenUp: true });
  return true;
}
