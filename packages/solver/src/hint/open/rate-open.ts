// The moves of a face-up tableau beside an unknown stock, each rated by the runs that begin with it.
import type { TableMove } from '@longrun/engine';
import type { Scheme } from '@longrun/scoring';
import { ANY_RANK, rankIndex } from '../../ranks.ts';
import { FOR_THE_WIN, findShare, sortRatings, type Rating } from '../rating.ts';
import type { Sight } from '../sight.ts';
import { findRemnant } from './graph.ts';
import { prepareTrials } from './kept-trials.ts';
import { listEnds, listSteps, startRun, type RunStep } from './run-ends.ts';
import type { Trials } from './trials.ts';

/** So many runs are tried, besides each move's best, if they promise this share of the best gain. */
const RUNS = 4;
const PROMISING = 0.5;
/** The weight of the policy's opinion beside the trials', which settles what is close. */
const TRUST = { win: 0.06, score: 0.05 };
/** A joker is tried if the policy would play it at this share of its price. */
const JOKER_DOUBT = 0.9;

function listMoves({ tableau }: Sight, end: RunStep): TableMove[] {
  const moves: TableMove[] = end.remnant === 0 ? [] : ['draw'];
  for (let step: RunStep | null = end; step; step = step.before) {
    const card = tableau[step.slot];
    if (card) moves.unshift(card);
  }
  return moves;
}

/** Each card that fits, and the draw. */
function rateForWin(trials: Trials, sight: Sight, start: RunStep): Rating[] {
  const { graph, policy, games } = trials;
  const [ending, ...plays] = listSteps(graph, policy, start) as [RunStep, ...RunStep[]];
  const stop = trials.valueStop(start);
  const best = Math.max(ending.value, ...plays.map(({ value }) => value));
  const floor = (): number => stop + PROMISING * (best - stop);
  const options = [...plays.map((play) => listEnds(graph, policy, play, RUNS, floor)), [ending]];
  const others = new Set(options.flatMap((ends) => ends.slice(1).map(({ value }) => value)));
  const least = [...others].sort((a, b) => b - a)[RUNS - 1] ?? 0;

  function rate(end: RunStep): Rating {
    const moves = listMoves(sight, end);
    if (end.remnant === 0) return { moves, worth: 1 };
    const points = trials.price(start, end) + trials.expect(end.remnant, 0);
    const share = findShare(Math.min(1, points / FOR_THE_WIN.win) * games, games);
    const noise = Math.min(Math.sqrt(share * (1 - share)), 8 * share);
    const doubt = (TRUST.win * noise * (best - end.value)) / (1 + best - stop);
    return { moves, worth: share - doubt };
  }

  return options.flatMap((ends) => {
    const tried = ends.filter(({ value }, place) => place === 0 || value >= least);
    return sortRatings(tried.map(rate)).slice(0, 1);
  });
}

/** The best few runs, and the best after a joker if the policy thinks that it pays. */
function rateForScore(trials: Trials, sight: Sight, start: RunStep, scheme: Scheme): Rating[] {
  const { graph, policy } = trials;
  const { jokers, top } = sight;

  function rate(from: RunStep, end: RunStep, jokersLeft: number): Rating {
    const points = trials.price(from, end) + trials.expect(end.remnant, jokersLeft);
    return { moves: listMoves(sight, end), worth: points + TRUST.score * (foresee(end) - best) };
  }

  const banked = policy.runs[start.length] ?? 0;
  const foresee = (end: RunStep): number => end.value / policy.unit;
  const ends = listEnds(graph, policy, start, RUNS, () => 0);
  const best = Math.max(...ends.map(foresee));
  const ratings = ends.map((end) => rate(start, end, jokers));
  if (jokers === 0 || top === 'joker') return ratings;
  const wild = startRun(start.remnant, ANY_RANK, 0);
  const paying = listEnds(graph, policy, wild, 2, () => 0).filter(
    (end) =>
      end.remnant !== start.remnant && banked + foresee(end) + JOKER_DOUBT * scheme.joker > best,
  );
  for (const end of paying) {
    const { moves, worth } = rate(wild, end, jokers - 1);
    const price = scheme.joker + TRUST.score * (banked + scheme.joker);
    ratings.push({ moves: ['joker', ...moves], worth: worth + price });
  }
  return ratings;
}

/** Null if the tableau is too large. */
export function rateOpen(sight: Sight, scheme: Scheme): Rating[] | null {
  const trials = prepareTrials(sight, scheme);
  if (!trials) return null;
  const start = startRun(findRemnant(trials.graph, sight), rankIndex(sight.top), sight.run);
  return scheme === FOR_THE_WIN
    ? rateForWin(trials, sight, start)
    : rateForScore(trials, sight, start, scheme);
}
