import { isUnderWay } from '@longrun/match';
import { onUnmounted } from 'vue';
import { dialog } from '../shell/navigation.ts';
import { casual, countSecond } from './casual-game.ts';

/** Counts only the time spent looking at a game that has begun. */
export function useClock(): void {
  const timer = setInterval(() => {
    if (!document.hidden && dialog.value === null && isUnderWay(casual.value)) countSecond();
  }, 1000);
  onUnmounted(() => clearInterval(timer));
}
