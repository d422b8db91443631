// Verdicts beside the peer's, or beside the plain search's where there is no peer for a game.
import assert from 'node:assert/strict';
import { newGame, playAll, VARIANTS, view, type Game, type Variant } from '@longrun/engine';
import { solve, type Verdict } from '../src/solve.ts';
import { plainlyWinnable, TooManyPositions } from '../test/plain-search.ts';
import { FIRST_DEAL } from './arguments.ts';
import { PEER_FLAGS, peerAnswers, type Answers } from './peer.ts';
import { round } from './timings.ts';

/** The plain search would need gigabytes for some deals. Giving up only flatters its time. */
const PLAIN_POSITIONS = 1_000_000;
const PLAIN_SHARE = 1 / 10;
/** A few deals take most of the time, so the worst of several short runs is shown too. */
const RUN = 200;
const WARM_UP = { first: 900_001, deals: 100 };

function gamesOf({ id }: Variant, first: number, deals: number): Game[] {
  return Array.from({ length: deals }, (_, index) => newGame({ variant: id, deal: first + index }));
}

function timed<T>(work: () => T): [result: T, cpuMs: number] {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return [result, (user + system) / 1000];
}

function plainVerdict(game: Game): Verdict {
  try {
    return plainlyWinnable(game, false, PLAIN_POSITIONS) ? 'winnable' : 'unwinnable';
  } catch (error) {
    if (error instanceof TooManyPositions) return 'unknown';
    throw error;
  }
}

function plainAnswers(games: readonly Game[]): Answers {
  const [verdicts, cpuMs] = timed(() => games.map(plainVerdict));
  return { verdicts, cpuMs };
}

interface Run {
  readonly ours: Answers;
  readonly baseline: Answers;
}

function compare(games: readonly Game[], answer: (games: readonly Game[]) => Answers): Run {
  const [solutions, cpuMs] = timed(() => games.map((game) => solve(game)));
  const baseline = answer(games);
  solutions.forEach(({ verdict, moves }, index) => {
    const where = JSON.stringify(games[index]!.setup);
    const expected = baseline.verdicts[index];
    if (expected !== 'unknown') assert.equal(verdict, expected, where);
    const won = view(playAll(games[index]!, moves)).status === 'won';
    assert.equal(won, verdict === 'winnable', where);
  });
  return { ours: { verdicts: solutions.map(({ verdict }) => verdict), cpuMs }, baseline };
}

function row(variant: Variant, deals: number): Record<string, number | string> {
  const peer = process.env.PEER_SOLVER;
  const flags = PEER_FLAGS[variant.id];
  const hasPeer = peer && flags;
  const games = gamesOf(variant, FIRST_DEAL, hasPeer ? deals : Math.ceil(deals * PLAIN_SHARE));
  for (const game of gamesOf(variant, WARM_UP.first, WARM_UP.deals)) solve(game);
  const runs = Array.from({ length: Math.ceil(games.length / RUN) }, (_, index) =>
    compare(games.slice(index * RUN, (index + 1) * RUN), (some) =>
      hasPeer ? peerAnswers(peer, flags, some) : plainAnswers(some),
    ),
  );
  const addUp = (side: keyof Run): number => runs.reduce((sum, run) => sum + run[side].cpuMs, 0);
  const count = (side: keyof Run, wanted: Verdict): number =>
    runs.flatMap((run) => run[side].verdicts).filter((verdict) => verdict === wanted).length;
  const perDeal = (total: number): number => Number((total / games.length).toPrecision(3));
  return {
    deals: games.length,
    winnable: count('ours', 'winnable'),
    'ms a deal': perDeal(addUp('ours')),
    baseline: hasPeer ? 'peer' : 'plain search',
    'its ms a deal': perDeal(addUp('baseline')),
    'it gave up': count('baseline', 'unknown'),
    'times as fast': round(addUp('baseline') / addUp('ours')),
    'in the worst run': round(Math.min(...runs.map((run) => run.baseline.cpuMs / run.ours.cpuMs))),
  };
}

export function run(deals = 200, variants: readonly Variant[] = VARIANTS): void {
  console.log(
    `Verdicts from deal ${FIRST_DEAL} up, in CPU time, checked against the baseline and the engine`,
  );
  console.table(Object.fromEntries(variants.map((variant) => [variant.name, row(variant, deals)])));
}
