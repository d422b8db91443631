import { settings } from '../settings/settings.ts';
import { useKeys } from '../table/use-keys.ts';

const RANK_KEYS = 'a23456789tjqk';
const TEN = 10;

interface PadKeys {
  readonly type: (rank: number) => void;
  readonly takeBack: () => void;
  /** Further keys, by their `key` in lower case. */
  readonly others: Partial<Record<string, () => void>>;
}

/** The keyboard's twin of the rank pad. As in board text, 1 is an ace and 0 a ten; so is 1 then 0. */
export function usePadKeys({ type, takeBack, others }: PadKeys): void {
  let previous = '';
  useKeys(({ key, ctrlKey, metaKey, target }) => {
    const name = key.toLowerCase();
    const isLetter = name.length === 1;
    if (ctrlKey || metaKey || target instanceof HTMLSelectElement) return false;
    if (isLetter && !settings.shortcuts) return false;
    // Enter belongs to a button that has the focus, but a card has nothing to do with it.
    if (name === 'enter' && (target as Element).closest('button:not(.tile), label')) return false;
    if (target instanceof HTMLInputElement && name.startsWith('arrow')) return false;
    const endsTen = previous === '1' && name === '0';
    previous = name;
    const rank = { 0: TEN, 1: 1 }[name] ?? (isLetter ? RANK_KEYS.indexOf(name) + 1 : 0);
    if (endsTen || name === 'backspace') takeBack();
    if (rank > 0) type(rank);
    others[name]?.();
    return rank > 0 || name === 'backspace' || name in others;
  });
}
