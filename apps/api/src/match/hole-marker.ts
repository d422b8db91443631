// Has par and the coach's strokes worked out for a round's holes, as its players reach them. The
// work is begun by an alarm and awaited by nobody, so it holds up no move, countdown or coach.
import { toRecord } from '@longrun/engine';
import { dealHole, markHole, type Match, type Step } from '@longrun/match';
import type { Env } from '../env.ts';
import { logFailure } from '../log.ts';
import { askSolver } from '../solver/ask.ts';

/** The least wait before work that has not finished is looked at again. */
const RECHECK_MS = 10_000;

/** What a marker needs of its match's keeper. */
interface Keeper {
  load(): Match | undefined;
  commit(step: Step): void;
}

/** The first hole that someone has reached and that has no marks, numbered from 1. */
function findUnmarked(match: Match | undefined): number | null {
  if (match?.kind !== 'round' || !match.started) return null;
  const index = match.marks.indexOf(null);
  return index >= 0 && match.seats.some(({ past = [] }) => past.length >= index) ? index + 1 : null;
}

export class HoleMarker {
  readonly #env: Env;
  readonly #keeper: Keeper;
  #working = false;
  #notBefore = 0;

  constructor(env: Env, keeper: Keeper) {
    this.#env = env;
    this.#keeper = keeper;
  }

  findDue(match: Match): number | null {
    return findUnmarked(match) === null ? null : Math.max(this.#notBefore, match.changedAt);
  }

  /** Begins the work if it is due. Should it fail or be cut off, it is due again at `retryAt`. */
  begin(retryAt: number): void {
    const now = Date.now();
    if (findUnmarked(this.#keeper.load()) === null || now < this.#notBefore) return;
    this.#notBefore = Math.max(retryAt, now + RECHECK_MS);
    if (this.#working) return;
    this.#working = true;
    void this.#markAll()
      .catch((error: unknown) => logFailure({ code: 'alarm-failed' }, error))
      .finally(() => (this.#working = false));
  }

  async #markAll(): Promise<void> {
    for (;;) {
      const before = this.#keeper.load();
      const hole = findUnmarked(before);
      if (before?.kind !== 'round' || hole === null) break;
      const marks = await askSolver(this.#env, 'holeMarks', toRecord(dealHole(before, hole)));
      const round = this.#keeper.load();
      if (round?.kind === 'round') this.#keeper.commit(markHole(round, hole, marks, Date.now()));
    }
    this.#notBefore = 0;
  }
}
