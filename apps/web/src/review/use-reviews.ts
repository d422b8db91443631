// The two reviews of a game, as the solver's worker delivers them.
import type { Game } from '@longrun/engine';
import type { FairReview, Review } from '@longrun/solver';
import { proxy } from 'comlink';
import { ref, shallowRef, type Ref } from 'vue';
import { askSolver } from '../solver/ask.ts';

export interface Reviews {
  readonly fair: Readonly<Ref<FairReview | null>>;
  /** With all cards known. */
  readonly review: Readonly<Ref<Review | null>>;
  /** Of the fair review, from 0 to 1. */
  readonly progress: Readonly<Ref<number>>;
  /** Why one is missing. */
  readonly fault: Readonly<Ref<string>>;
}

export function useReviews(game: Game): Reviews {
  const fair = shallowRef<FairReview | null>(null);
  const review = shallowRef<Review | null>(null);
  const progress = ref(0);
  const fault = ref('');

  async function study(): Promise<void> {
    const onProgress = proxy((share: number) => void (progress.value = share));
    fair.value = await askSolver('fairReview', game, onProgress);
    review.value = await askSolver('review', game);
  }

  study().catch((error: unknown) => (fault.value = (error as Error).message));
  return { fair, review, progress, fault };
}
