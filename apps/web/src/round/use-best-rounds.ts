import type { CourseId } from '@longrun/match';
import { onUnmounted, shallowRef } from 'vue';
import { warn } from '../shell/warnings.ts';
import { onHistoryChanged } from '../storage/history.ts';
import { readCountedRounds, type PastRound } from './round-history.ts';

/** The fewest strokes on a course, leaving out one round: null if there is none, undefined until read. */
export type FindBest = (course: CourseId, except?: string) => number | null | undefined;

export function useBestRounds(): FindBest {
  const alone = shallowRef<readonly PastRound[]>();

  function read(): void {
    readCountedRounds().then(
      (rounds) => (alone.value = rounds),
      ({ message }: Error) => warn(message),
    );
  }

  read();
  onUnmounted(onHistoryChanged(read));

  return (course, except) => {
    if (!alone.value) return undefined;
    const rounds = alone.value.filter((round) => round.course === course && round.id !== except);
    return rounds.length > 0 ? Math.min(...rounds.map(({ strokes }) => strokes)) : null;
  };
}
