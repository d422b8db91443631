// Keeps this browser's attempts and the player's on the server in step. Both sides keep the first
// attempt at each puzzle, so any step can be cut off and repeated.
import type { PuzzleAttempt } from '@longrun/match';
import { readAnswer, api } from '../server/api.ts';
import { log, mergeAttempts } from './attempts.ts';

const BATCH = 400;

export function listUnsentAttempts(mark: string): PuzzleAttempt[] {
  return log.shown.value.attempts
    .filter(({ sent }) => sent !== mark)
    .map(({ puzzle, difficulty, solved, at, streak }) => ({
      puzzle,
      difficulty,
      solved,
      at,
      streak,
    }));
}

/** `isCurrent` turns false if the player is erased or changed while an answer is on its way. */
export async function syncAttempts(mark: string, isCurrent: () => boolean): Promise<void> {
  const unsent = listUnsentAttempts(mark);
  while (unsent.length > 0 && isCurrent()) {
    const attempts = unsent.splice(0, BATCH);
    await readAnswer(api.players.me.puzzles.$post({ json: { attempts } }));
    if (isCurrent()) mergeAttempts(attempts, mark);
  }
  for (let more = isCurrent(); more;) {
    const { fetched } = log.read();
    const query = { after: fetched?.mark === mark ? fetched.cursor : undefined };
    const page = await readAnswer(api.players.me.puzzles.$get({ query }));
    if (!isCurrent() || page.attempts.length === 0) return;
    mergeAttempts(page.attempts, mark);
    log.change({ fetched: { mark, cursor: page.cursor } });
    more = page.more;
  }
}
