import { computed, onUnmounted, onWatcherCleanup, shallowRef, watch, type Ref } from 'vue';
import { UnreachableError } from './failure.ts';
import { useRequest, type TrackedRequest } from './use-request.ts';

const RETRY_MS = 15_000;

export interface Reading<Answer> {
  /** The last answer. It stays while it is being read again. */
  readonly answer: Readonly<Ref<Answer | null>>;
  readonly request: TrackedRequest;
  readonly unreachable: Readonly<Ref<boolean>>;
  readonly reload: () => Promise<void>;
}

/**
 * Reads something from the server, afresh whenever its subject changes. While the server cannot be
 * reached, it tries again by itself.
 */
export function useReading<Answer>(
  subject: () => string,
  read: () => Promise<Answer>,
): Reading<Answer> {
  const answer = shallowRef<Answer | null>(null);
  const request = useRequest();
  const unreachable = computed(() => request.failure.value instanceof UnreachableError);

  async function reload(): Promise<void> {
    const latest = await request.run(read);
    if (latest !== undefined) answer.value = latest;
  }

  function retry(): void {
    if (unreachable.value) void reload();
  }

  watch(
    subject,
    () => {
      answer.value = null;
      void reload();
    },
    { immediate: true },
  );
  watch(request.failure, () => {
    const timer = setTimeout(retry, RETRY_MS);
    onWatcherCleanup(() => clearTimeout(timer));
  });
  addEventListener('online', retry);
  onUnmounted(() => removeEventListener('online', retry));
  return { answer, request, unreachable, reload };
}
