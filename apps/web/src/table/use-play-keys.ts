import type { Move, View } from '@longrun/engine';
import { watch } from 'vue';
import { dialog } from '../shell/navigation.ts';
import { settings } from '../settings/settings.ts';
import { useKeys } from './use-keys.ts';

export interface KeyActions {
  readonly move: (move: Move) => void;
  readonly hint: () => void;
  readonly sayPosition: () => void;
}

const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

function focused(): HTMLElement | null {
  return document.activeElement instanceof HTMLElement ? document.activeElement : null;
}

function freeCards(): HTMLElement[] {
  const left = (card: Element): number => card.getBoundingClientRect().x;
  return [...document.querySelectorAll<HTMLElement>('.tableau .exposed')].sort(
    (a, b) => left(a) - left(b),
  );
}

function stepThrough(cards: HTMLElement[], direction: number): void {
  const at = cards.findIndex((card) => card === focused());
  cards.at(at < 0 ? Math.min(direction, 0) : (at + direction) % cards.length)?.focus();
}

/** When the focused card or button goes, focus passes to the nearest free card, not to nowhere. */
function keepFocus(view: () => View): void {
  let from: number | undefined;
  watch(view, () => {
    from = focused()?.matches('main :focus-visible')
      ? focused()?.getBoundingClientRect().x
      : undefined;
  });
  watch(
    view,
    () => {
      const x = from;
      if (x === undefined || focused() !== document.body) return;
      const distance = (card: Element): number => Math.abs(card.getBoundingClientRect().x - x);
      freeCards()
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
    const cards = freeCards().filter((card) => card.dataset.move?.[0] === rank);
    const [only] = cards;
    if (cards.length > 1) stepThrough(cards, 1);
    else only?.click();
    return only !== undefined;
  }

  const letters: Partial<Record<string, () => void>> = {
    D: () => actions.move('draw'),
    W: () => actions.move('joker'),
    U: () => actions.move('undo'),
    H: actions.hint,
    S: actions.sayPosition,
    N: () => (dialog.value = 'picker'),
    R: () => (dialog.value = 'rules'),
    '?': () => (dialog.value = 'keys'),
  };

  keepFocus(view);
  useKeys(({ key, ctrlKey, metaKey, shiftKey, repeat }) => {
    const direction = ARROWS[key];
    const letter = key.toUpperCase();
    if (ctrlKey || metaKey) {
      if (letter !== 'Z' || shiftKey) return false;
      if (!repeat) actions.move('undo');
    } else if (direction) {
      stepThrough(freeCards(), direction);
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
