import { onUnmounted, ref, shallowRef, type Ref } from 'vue';
import { RefusedError, UnreachableError } from './failure.ts';

export interface TrackedRequest {
  readonly pending: Readonly<Ref<boolean>>;
  readonly failure: Readonly<Ref<UnreachableError | RefusedError | null>>;
  /**
   * Gives the work's result. It gives nothing if the work failed, a later one has begun or the
   * component has gone, so that a late answer changes no screen.
   */
  readonly run: <Result>(work: () => Promise<Result>) => Promise<Result | undefined>;
}

/** How a component's request to the server stands, for `RequestStatus` to show. */
export function useRequest(): TrackedRequest {
  const pending = ref(false);
  const failure = shallowRef<UnreachableError | RefusedError | null>(null);
  let latest = 0;
  onUnmounted(() => (latest += 1));

  async function run<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    const own = ++latest;
    [pending.value, failure.value] = [true, null];
    try {
      const result = await work();
      return own === latest ? result : undefined;
    } catch (error) {
      if (!(error instanceof UnreachableError || error instanceof RefusedError)) throw error;
      if (own === latest) failure.value = error;
      return undefined;
    } finally {
      if (own === latest) pending.value = false;
    }
  }

  return { pending, failure, run };
}
