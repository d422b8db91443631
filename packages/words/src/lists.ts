import { LOCALE } from './locale.ts';

/** `a, b and c`, or `a, b or c`. */
export function formatList(items: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  const type = joiner === 'and' ? 'conjunction' : 'disjunction';
  return new Intl.ListFormat(LOCALE, { type }).format(items);
}
