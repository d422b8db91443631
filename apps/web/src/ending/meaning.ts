// What a finished game meant, set against the games before it.
import { rulesOf } from '@longrun/engine';
import { bestTime, compareResults, dailyStreak, statistics } from '@longrun/scoring';
import { kindKey } from '../statistics/kinds.ts';
import type { PastGame } from '../storage/past-game.ts';

const MOST_NOTES = 2;
/** A loss with no more cards left than this was close. */
const CLOSE = 3;
/** Beating a shorter run than this is no news. */
const NOTABLE_RUN = 5;

export type Note =
  | { readonly kind: 'first-win' | 'first-win-here' }
  | { readonly kind: 'best-score' | 'best-time'; readonly before: number }
  | { readonly kind: 'best-run' | 'win-streak' | 'day-streak'; readonly count: number }
  | { readonly kind: 'close' | 'cleared'; readonly count: number; readonly all: number };

/** The games that share its records: of the same rules and options, and on unseen cards. */
export function listAlike(game: PastGame, earlier: readonly PastGame[]): PastGame[] {
  const key = kindKey(game);
  return earlier.filter(
    (each) => each.fresh && each.variant === game.variant && kindKey(each) === key,
  );
}

function listFirsts(game: PastGame, earlier: readonly PastGame[]): Note[] {
  if (!game.won) return [];
  const wins = earlier.filter(({ fresh, won }) => fresh && won);
  if (wins.length === 0) return [{ kind: 'first-win' }];
  return wins.some(({ variant }) => variant === game.variant) ? [] : [{ kind: 'first-win-here' }];
}

/** A record needs an earlier one to beat. */
function listRecords(game: PastGame, alike: readonly PastGame[]): Note[] {
  const { best, longestRun = 0 } = statistics(alike).variants[0] ?? {};
  if (game.helped || !best) return [];
  const [time, before] = [bestTime([game]), bestTime(alike)];
  const notes: Note[] = [];
  // A win can outrank a loss of more points, which would be an odd best score to announce.
  if (compareResults(game, game, best) > 0 && game.score > best.score)
    notes.push({ kind: 'best-score', before: best.score });
  if (game.longestRun > longestRun && game.longestRun >= NOTABLE_RUN)
    notes.push({ kind: 'best-run', count: game.longestRun });
  if (time !== null && before !== null && time < before) notes.push({ kind: 'best-time', before });
  return notes;
}

function listStreaks(game: PastGame, earlier: readonly PastGame[], alike: PastGame[]): Note[] {
  const { daily } = game;
  const dates = earlier.flatMap((each) =>
    each.daily && daily && each.daily < daily ? each.daily : [],
  );
  const count = daily
    ? dailyStreak([...dates, daily], daily).current
    : statistics([...alike, game]).winStreak;
  return count > 1 ? [{ kind: daily ? 'day-streak' : 'win-streak', count }] : [];
}

function listNearness(game: PastGame, cardsLeft: number): Note[] {
  const all = rulesOf(game).slots.length;
  if (game.won || 2 * cardsLeft > all) return [];
  return [{ kind: cardsLeft <= CLOSE ? 'close' : 'cleared', count: all - cardsLeft, all }];
}

/** The few things most worth saying, best first. It never tells of a streak that has ended. */
export function listNotes(game: PastGame, cardsLeft: number, earlier: readonly PastGame[]): Note[] {
  const nearness = listNearness(game, cardsLeft);
  if (!game.fresh) return nearness;
  const firsts = listFirsts(game, earlier);
  const alike = listAlike(game, earlier);
  const streaks = listStreaks(game, earlier, alike);
  // A first win is better than the losses before it, which goes without saying.
  const [record, ...others] = firsts.length > 0 ? [] : listRecords(game, alike);
  return [...firsts, ...(record ? [record] : []), ...streaks, ...nearness, ...others].slice(
    0,
    MOST_NOTES,
  );
}
