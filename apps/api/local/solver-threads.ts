// The solver on this machine. workerd has one thread, so the solver runs in threads of Node's.
import { Response, type Request } from 'miniflare';
import { Piscina } from 'piscina';
import { keepAnswers } from '../src/solver/answers.ts';
import type { Question, TaskName } from '../src/solver/tasks.ts';
import { packagePath } from './bundle.ts';

/** Each lane is one thread, and this many tasks may wait for it. A class of 30 fits in any. */
const QUEUE_LENGTHS = { play: 256, verdict: 64, par: 40 };
const IDLE_MS = 300_000;

type Lane = keyof typeof QUEUE_LENGTHS;

/** What a game in play waits for never queues behind a long search. */
const LANES: Record<TaskName, Lane> = {
  hint: 'play',
  winnableDeal: 'play',
  dailyDeal: 'play',
  houseDeal: 'verdict',
  puzzle: 'play',
  challenge: 'play',
  judgePuzzle: 'play',
  solve: 'verdict',
  difficulty: 'verdict',
  advice: 'verdict',
  bestScore: 'par',
  holeMarks: 'par',
  review: 'par',
  fairReview: 'par',
  coachResult: 'par',
};

export interface SolverThreads {
  readonly fetch: (request: Request) => Promise<Response>;
  close(): Promise<void>;
}

class QueueFullError extends Error {}

function openLane(): Piscina<Question, string> {
  return new Piscina({
    filename: packagePath('src/solver/tasks.ts'),
    name: 'runTask',
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    // Without this, a thread would take on the flags of a test runner or of `node -e`.
    execArgv: [],
  });
}

/** Threads start when they are first needed. */
export function openSolverThreads(): SolverThreads {
  const lanes = { play: openLane(), verdict: openLane(), par: openLane() };
  const answer = keepAnswers(async (question) => {
    const lane = LANES[question.task];
    if (lanes[lane].queueSize >= QUEUE_LENGTHS[lane]) throw new QueueFullError();
    return lanes[lane].run(question);
  });
  return {
    async fetch(request) {
      try {
        return new Response(await answer((await request.json()) as Question));
      } catch (error) {
        const status = error instanceof QueueFullError ? 503 : 500;
        return new Response((error as Error).stack, { status });
      }
    },
    async close() {
      await Promise.all(Object.values(lanes).map((lane) => lane.destroy()));
    },
  };
}
