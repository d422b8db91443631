import type { CourseId } from '@longrun/match';
import { onUnmounted, shallowRef } from 'vue';
import { readToken } from '../player/identity.ts';
import { warn } from '../shell/warnings.ts';
import { onHistoryChanged } from '../storage/history.ts';
import { readCountedRounds, type PastRound } from './round-history.ts';

/** The fewest strokes on a course, leaving out one round: null if there is none, undefined until read. */
export type FindBest = (course: CourseId, except?: string) => number | null | undefined;

export function useBestRounds(): FindBest {
  const alone = shallowRef<readonly PastRound[]>();
  const refereed = shallowRef<readonly PastRound[]>([]);

  function read(): void {
    readCountedRounds().then(
      (rounds) => (alone.value = rounds),
      (error: unknown) => warn((error as Error).message),
    );
  }

  read();
  // Without the server, the rounds played alone stand.
  if (readToken() !== null)
    import('./server-bests.ts')
      .then(async ({ fetchServerBests }) => (refereed.value = await fetchServerBests()))
      .catch(() => undefined);
  onUnmounted(onHistoryChanged(read));

  return (course, except) => {
    if (!alone.value) return undefined;
    const rounds = [...alone.value, ...refereed.value].filter(
      (round) => round.course === course && round.id !== except,
    );
    return rounds.length > 0 ? Math.min(...rounds.map(({ strokes }) => strokes)) : null;
  };
}
