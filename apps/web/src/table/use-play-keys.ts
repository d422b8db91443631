import type { Move, View } from '@longrun/engine';
import { nameAnyOfRank } from '@longrun/words';
import { say } from '@longrun/words/table';
import { watch } from 'vue';
import { dialog } from '../shell/navigation.ts';
import { settings } from '../settings/settings.ts';
import { useKeys } from './use-keys.ts';

export interface KeyActions {
  readonly move: (move: Move) => void;
  readonly redo: () => void;
  readonly answer: (text: string) => void;
  readonly hint: () => void;
  readonly sayPosition: () => void;
}

const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
/** The keys for ace to king. */
const RANK_KEYS = 'A 2 3 4 5 6 7 8 9 T J Q K'.split(' ');

function findFocused(): HTMLElement | null {
  return document.activeElement instanceof HTMLElement ? document.activeElement : null;
}

function listFreeCards(): HTMLElement[] {
  const left = (card: Element): number => card.getBoundingClientRect().x;
  return [...document.querySelectorAll<HTMLElement>('.tableau .exposed')].sort(
    (a, b) => left(a) - left(b),
  );
}

function stepThrough(cards: HTMLElement[], direction: number): void {
  const at = cards.findIndex((card) => card === findFocused());
  cards.at(at < 0 ? Math.min(direction, 0) : (at + direction) % cards.length)?.focus();
}

/** When the focused card or button goes, focus passes to the nearest free card, not to nowhere. */
function keepFocus(view: () => View): void {
  let from: number | undefined;
  watch(view, () => {
    from = findFocused()?.matches('main :focus-visible')
      ? findFocused()?.getBoundingClientRect().x
      : undefined;
  });
  watch(
    view,
    () => {
      const x = from;
      if (x === undefined || findFocused() !== document.body) return;
      const distance = (card: Element): number => Math.abs(card.getBoundingClientRect().x - x);
      listFreeCards()
        .sort((a, b) => distance(a) - distance(b))[0]
        ?.focus();
    },
    { flush: 'post' },
  );
}

export function usePlayKeys(view: () => View, actions: KeyActions): void {
  /** Plays the one free card of a rank; among several, each press moves to the next. */
  function pressRank(key: string): boolean {
    const rank = key.replace(/^[01]$/, 'T');
    if (!RANK_KEYS.includes(rank)) return false;
    const cards = listFreeCards().filter((card) => card.dataset.move?.[0] === rank);
    const [only] = cards;
    if (cards.length > 1) stepThrough(cards, 1);
    else if (only) only.click();
    else actions.answer(say('no-such-rank', { rank: nameAnyOfRank(RANK_KEYS.indexOf(rank) + 1) }));
    return true;
  }

  const letters: Partial<Record<string, () => void>> = {
    D: () => actions.move('draw'),
    W: () => actions.move('joker'),
    U: () => actions.move('undo'),
    Y: actions.redo,
    H: actions.hint,
    S: actions.sayPosition,
    C: () => document.querySelector<HTMLElement>('button.waste')?.click(),
    N: () => (dialog.value = 'picker'),
    R: () => (dialog.value = 'rules'),
    '?': () => (dialog.value = 'keys'),
  };

  keepFocus(view);
  useKeys(({ key, ctrlKey, metaKey, shiftKey, repeat }) => {
    const direction = ARROWS[key];
    const letter = key.toUpperCase();
    if (ctrlKey || metaKey) {
      if (letter !== 'Z' && letter !== 'Y') return false;
      if (!repeat) letters[letter === 'Z' && !shiftKey ? 'U' : 'Y']?.();
    } else if (direction) {
      stepThrough(listFreeCards(), direction);
    } else if (repeat) {
      // A key held a moment too long must not run through the stock.
      return key === 'Enter';
    } else if (!settings.shortcuts) {
      return false;
    } else if (letters[letter]) {
      letters[letter]();
    } else {
      return pressRank(letter);
    }
    return true;
  });
}
