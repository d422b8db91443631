// The day that the challenges or the calendar open on. Opened by name alone, they show today.
import { dailyDate } from '@longrun/solver';
import { dialog } from '../shell/navigation.ts';

let chosen: string | null = null;

export function takeChosenDay(): string {
  const date = chosen ?? dailyDate(Date.now());
  chosen = null;
  return date;
}

export function openDay(date: string | null): void {
  [chosen, dialog.value] = [date, 'challenges'];
}

export function openMonth(date: string | null): void {
  [chosen, dialog.value] = [date, 'calendar'];
}
