import { say } from '@longrun/words/solve-my-game';
import { confirm } from '../controls/confirm.ts';
import { hasCards, type Entry } from './entry.ts';
import { keep, kept, type SolveState } from './kept-entry.ts';

/** Puts another entry in place of the kept one, asking first if that would lose any card. */
export async function replaceEntry(entry: Entry, stage: SolveState['stage']): Promise<void> {
  const question = { title: say('clear-title'), text: say('clear-text'), yes: say('clear') };
  if (!hasCards(kept.value.entry) || (await confirm(question))) keep({ entry, stage });
}
