import { toRulesChoice, type GameOptions, type RulesChoice } from '@longrun/engine';
import { compareResults, type Result } from './result.ts';

/** What statistics need to know of a finished game. */
export interface FinishedGame extends Result, GameOptions, RulesChoice {
  readonly longestRun: number;
  /** Not a retry, and not practice from a review. */
  readonly fresh: boolean;
  /** Played with a hint or the notice that the game can no longer be won. */
  readonly helped: boolean;
  readonly shareOfPar: number | null;
}

export interface Tally {
  readonly played: number;
  readonly won: number;
  readonly winStreak: number;
  readonly bestWinStreak: number;
}

export interface VariantStatistics extends Tally, GameOptions, RulesChoice {
  /** The best result without help. */
  readonly best: Result | null;
  /** The longest run without help. */
  readonly longestRun: number;
  /** The mean over the `gamesWithShare` games that have a share of par. */
  readonly meanShareOfPar: number | null;
  readonly gamesWithShare: number;
}

export interface Statistics extends Tally {
  /** One entry for each variant, house rules and options, in the order they were first played. */
  readonly variants: readonly VariantStatistics[];
}

const NO_TALLY: Tally = { played: 0, won: 0, winStreak: 0, bestWinStreak: 0 };

function addToTally(tally: Tally, { won }: FinishedGame): Tally {
  const winStreak = won ? tally.winStreak + 1 : 0;
  return {
    played: tally.played + 1,
    won: tally.won + Number(won),
    winStreak,
    bestWinStreak: Math.max(tally.bestWinStreak, winStreak),
  };
}

function addToVariant(before: VariantStatistics, game: FinishedGame): VariantStatistics {
  const after = { ...before, ...addToTally(before, game) };
  if (!game.helped) {
    after.longestRun = Math.max(before.longestRun, game.longestRun);
    if (!before.best || compareResults(game, game, before.best) > 0) {
      after.best = { won: game.won, score: game.score };
    }
  }
  if (game.shareOfPar !== null) {
    const mean = before.meanShareOfPar ?? 0;
    after.gamesWithShare += 1;
    after.meanShareOfPar = mean + (game.shareOfPar - mean) / after.gamesWithShare;
  }
  return after;
}

function addGame(before: Statistics, game: FinishedGame): Statistics {
  if (!game.fresh) return before;
  const { jokers, undo } = game;
  const choice = toRulesChoice(game);
  // Entries hold checked rules, so their text tells them apart without checking each again.
  const rules = JSON.stringify(choice.rules);
  const known = before.variants.find(
    (entry) =>
      entry.jokers === jokers &&
      entry.undo === undo &&
      entry.variant === choice.variant &&
      JSON.stringify(entry.rules) === rules,
  );
  const unplayed = {
    ...NO_TALLY,
    best: null,
    longestRun: 0,
    meanShareOfPar: null,
    gamesWithShare: 0,
  };
  const entry = addToVariant(known ?? { ...choice, jokers, undo, ...unplayed }, game);
  return {
    ...addToTally(before, game),
    variants: known
      ? before.variants.map((other) => (other === known ? entry : other))
      : [...before.variants, entry],
  };
}

/**
 * The fewest seconds among wins that set records, or null if none was timed. Give it the games of
 * one variant, house rules and options.
 */
export function bestTime(
  games: Iterable<FinishedGame & { readonly seconds?: number }>,
): number | null {
  let best: number | null = null;
  for (const { won, fresh, helped, seconds } of games) {
    if (won && fresh && !helped && seconds !== undefined) best = Math.min(best ?? seconds, seconds);
  }
  return best;
}

/** The statistics of games given oldest first. Pass `earlier` to add them to kept statistics. */
export function statistics(
  games: Iterable<FinishedGame>,
  earlier: Statistics = { ...NO_TALLY, variants: [] },
): Statistics {
  let all = earlier;
  for (const game of games) all = addGame(all, game);
  return all;
}
