import { say } from '@longrun/words/casual';
import { wrap, type Remote } from 'comlink';
import type { Tasks } from './tasks.ts';

type Lane = 'in play' | 'background';

interface Solver {
  readonly tasks: Remote<Tasks>;
  /** Rejects if the worker cannot be loaded, when Comlink's calls would wait for ever. */
  readonly failure: Promise<never>;
}

const IN_PLAY: readonly (keyof Tasks)[] = [
  'hint',
  'challenge',
  'movesSinceWinnable',
  'puzzle',
  'findPuzzle',
  'judgePuzzle',
];

// Two workers, so that a hint never queues behind the last game's par.
const solvers = new Map<Lane, Solver>();

function startSolver(lane: Lane): Solver {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_resolve, reject) => {
    worker.addEventListener('error', () => {
      worker.terminate();
      solvers.delete(lane);
      reject(new Error(say('solver-not-loaded')));
    });
  });
  const solver = { tasks: wrap<Tasks>(worker), failure };
  solvers.set(lane, solver);
  return solver;
}

export function runTask<Task extends keyof Tasks>(
  task: Task,
  args: Parameters<Tasks[Task]>,
): Promise<ReturnType<Tasks[Task]>> {
  const lane = IN_PLAY.includes(task) ? 'in play' : 'background';
  const { tasks, failure } = solvers.get(lane) ?? startSolver(lane);
  const run = tasks[task] as (...given: unknown[]) => Promise<unknown>;
  return Promise.race([run(...args), failure]) as Promise<ReturnType<Tasks[Task]>>;
}
