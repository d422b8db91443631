// This build beside an earlier one, taking turns on the same deals in one process.
import assert from 'node:assert/strict';
import * as engine from '@longrun/engine';
import * as solver from '../src/index.ts';
import { earlier, type Build } from './earlier-build.ts';
import { Timings } from './timings.ts';

interface Work {
  /** Of the deals asked for. */
  readonly share: (variant: engine.Variant) => number;
  readonly answer: (build: Build, game: engine.Game) => unknown;
}

const WORK: Record<string, Work> = {
  solve: { share: () => 1, answer: (build, game) => build.solver.solve(game).verdict },
  // Without a stock, par is quick and a few deals take most of the time.
  par: {
    share: ({ stock }) => (stock > 0 ? 1 / 50 : 1),
    answer: (build, game) => build.solver.bestScore(game).score,
  },
};

const FIRST_DEAL = 2_000_001;

/** This build's time as a share of the other's. The first tenth of the deals warms both up. */
function compare(other: Build, variant: string, { share, answer }: Work, deals: number): number {
  const count = Math.ceil(deals * share(engine.variantOf(variant)));
  const sides = [{ engine, solver }, other].map((build) => ({ build, timings: new Timings() }));
  for (let index = -Math.ceil(count / 10); index < count; index++) {
    const [first, second] = (index % 2 ? sides : sides.toReversed()).map(({ build, timings }) => {
      const game = build.engine.newGame({ variant, deal: FIRST_DEAL + index });
      return index < 0 ? answer(build, game) : timings.measure(() => answer(build, game));
    });
    assert.equal(first, second, `${variant} deal ${FIRST_DEAL + index}`);
  }
  return Number((sides[0]!.timings.total / sides[1]!.timings.total).toFixed(2));
}

export function run(deals = 1000): void {
  if (!earlier) {
    console.log('To compare with an earlier release, set EARLIER_BUILD to its built checkout.');
    return;
  }
  console.log('Time as a share of the earlier build’s; both must give the same answers');
  const compareAll = (variant: string): object =>
    Object.fromEntries(
      Object.entries(WORK).map(([name, work]) => [name, compare(earlier, variant, work, deals)]),
    );
  console.table(
    Object.fromEntries(earlier.engine.VARIANTS.map(({ id, name }) => [name, compareAll(id)])),
  );
}
