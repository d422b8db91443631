import type { VariantId } from '@longrun/engine';
import { onWatcherCleanup, ref, watch, type Ref } from 'vue';
import { token } from '../player/identity.ts';
import { useReading, type Reading } from '../server/use-reading.ts';
import { fetchDaily, type Daily } from './daily.ts';
import { findNextStart } from './dates.ts';
import { adoptOldMoves } from './old-moves.ts';

/** A daily, read again when the player changes, when it closes and when the next one comes. */
export function useDaily(
  variant: () => VariantId,
  date: () => string | undefined,
): Reading<Daily> & { readonly secondsToNext: Readonly<Ref<number>> } {
  const reading = useReading(
    () => [variant(), date()].join(),
    async () => {
      const daily = await fetchDaily(variant(), date());
      if (daily.you) await adoptOldMoves();
      return daily;
    },
  );
  const secondsToNext = ref(0);

  watch(token, reading.reload);
  watch(reading.answer, (daily) => {
    if (!daily) return;
    const clockError = Date.parse(daily.now) - Date.now();
    const nextStart = findNextStart(daily);
    const changesAt = Math.min(nextStart, daily.closed ? Infinity : Date.parse(daily.closesAt));
    const timer = setInterval(tick, 1000);
    onWatcherCleanup(() => clearInterval(timer));

    function tick(): void {
      const now = Date.now() + clockError;
      secondsToNext.value = Math.max(0, Math.ceil((nextStart - now) / 1000));
      if (now < changesAt) return;
      clearInterval(timer);
      void reading.reload();
    }
    tick();
  });

  return { ...reading, secondsToNext };
}
