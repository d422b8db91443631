import { say } from './catalogues/en/joins.ts';
import { currentLocale } from './translation.ts';

/** `a, b and c`, or `a, b or c`. */
export function formatList(items: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  const type = joiner === 'and' ? 'conjunction' : 'disjunction';
  return new Intl.ListFormat(currentLocale(), { type }).format(items);
}

type Pieces = readonly (string | false | null | undefined)[];

function join(id: 'sentences' | 'series', pieces: Pieces): string {
  const add = (first: string, second: Pieces[number]): string =>
    first && second ? say(id, { first, second }) : first || second || '';
  return pieces.reduce(add, '');
}

/** `a, b, c`, without the items that are empty. */
export function formatSeries(items: Pieces): string {
  return join('series', items);
}

/** One after the other, without those that are empty. Not every language puts a space between. */
export function joinSentences(sentences: Pieces): string {
  return join('sentences', sentences);
}
