// How often the coach wins, how true its chances are, how long a hint takes, and what it scores.
import { variantOf, type Variant } from '@longrun/engine';
import { FIRST_DEAL } from './arguments.ts';
import { followHints, playCoach, playGoals, takeOver } from './coach-games.ts';
import type { Played } from './coach-games.ts';
import { earlier } from './earlier-build.ts';
import { round } from './timings.ts';

const MEASURED = ['tripeaks', 'tripeaks-open', 'golf', 'golf-tripeaks', 'golf-relaxed'];

/** A tenth of the scale with fewer positions says too little. */
const FEWEST_POSITIONS = 200;

function average(figures: readonly number[]): number {
  return figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
}

function countShare(outcomes: readonly boolean[]): number {
  return round(100 * average(outcomes.map(Number)));
}

/** The mean of differences on the same deals, and its 95% interval. */
function describeGaps(gaps: readonly number[]): string {
  const mean = average(gaps);
  const variance = average(gaps.map((gap) => (gap - mean) ** 2));
  return `${round(mean)} ± ${round(1.96 * Math.sqrt(variance / gaps.length))}`;
}

function describeTimes(games: readonly Played[]): { 'game ms': number; '99% ms': number } {
  const times = games.flatMap((game) => game.times).sort((a, b) => a - b);
  return {
    'game ms': round((average(times) * times.length) / games.length),
    '99% ms': round(times[Math.ceil(0.99 * times.length) - 1] ?? 0),
  };
}

/** For each tenth of the scale, the share won less the mean forecast, and its 95% interval. */
function checkForecasts(games: readonly Played[]): Record<string, string> {
  const gaps: Record<string, string> = {};
  for (let tenth = 0; tenth < 10; tenth++) {
    const isInTenth = (chance: number): boolean => Math.min(9, Math.floor(10 * chance)) === tenth;
    const misses = games.map(({ won, forecasts }) =>
      forecasts.filter(isInTenth).map((chance) => 100 * (+won - chance)),
    );
    const all = misses.flat();
    if (all.length < FEWEST_POSITIONS) continue;
    const mean = average(all);
    // A game's positions share its outcome, so only whole games are independent.
    const byGame = misses.map((own) => own.reduce((sum, miss) => sum + miss - mean, 0));
    gaps[`${10 * tenth}%`] =
      `${round(mean)} ± ${round((1.96 * Math.hypot(...byGame)) / all.length)}`;
  }
  return gaps;
}

function measure({ id, name, defaultJokers }: Variant, count: number): void {
  const deals = Array.from({ length: count }, (_, index) => FIRST_DEAL + index);
  const games = deals.map((deal) => ({
    now: playCoach(id, deal),
    before: earlier?.engine.VARIANTS.some((known) => known.id === id)
      ? followHints(earlier, id, deal)
      : undefined,
  }));
  const now = games.map((game) => game.now);
  const before = games.flatMap((game) => game.before ?? []);
  const describe = (played: Played[]): object => ({
    'won %': countShare(played.map(({ won }) => won)),
    ...describeTimes(played),
  });
  console.log(`\n${name}, ${count} deals from ${FIRST_DEAL} up, without a joker`);
  console.table({
    hints: describe(now),
    ...(before.length > 0 && {
      'earlier build': describe(before),
      difference: {
        'won %': describeGaps(before.map(({ won }, at) => 100 * (+now[at]!.won - +won))),
      },
    }),
  });
  console.log('Share won less the forecast, in points, by tenth of the scale');
  console.table({
    'from the opening': checkForecasts(now),
    'after weak play': checkForecasts(deals.slice(0, count / 4).map((deal) => takeOver(id, deal))),
  });
  if (defaultJokers === 0) return;
  const scores = deals.slice(0, Math.ceil(count / 10)).map((deal) => playGoals(id, deal));
  console.log(`Mean score of ${scores.length} deals with jokers, by goal`, {
    win: Math.round(average(scores.map(({ win }) => win))),
    score: Math.round(average(scores.map(({ score }) => score))),
    difference: describeGaps(scores.map(({ win, score }) => score - win)),
  });
}

export function run(deals = 2000, variants: readonly Variant[] = MEASURED.map(variantOf)): void {
  if (!earlier) console.log('To compare with a release, set EARLIER_BUILD to its built checkout.');
  for (const variant of variants) measure(variant, deals);
}
