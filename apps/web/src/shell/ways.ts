// The tiles at the top of the menu and of the picker, in their order.
import { dialog, show } from './navigation.ts';

interface Way {
  readonly name: 'challenges' | 'courses' | 'puzzles' | 'solve' | 'maker';
  readonly open: () => void;
}

export const WAYS: readonly Way[] = [
  { name: 'challenges', open: () => (dialog.value = 'challenges') },
  { name: 'courses', open: () => (dialog.value = 'courses') },
  { name: 'puzzles', open: () => (dialog.value = 'puzzles') },
  { name: 'solve', open: () => show({ name: 'solve' }) },
  { name: 'maker', open: () => show({ name: 'maker' }) },
];
