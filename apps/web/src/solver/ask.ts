import { say } from '@longrun/words/casual';
import type { Tasks } from './tasks.ts';

/** The workers' messaging loads with the first question, so that the first table stays small. */
export async function askSolver<Task extends keyof Tasks>(
  task: Task,
  ...args: Parameters<Tasks[Task]>
): Promise<ReturnType<Tasks[Task]>> {
  const { runTask } = await import('./workers.ts').catch((cause: unknown) => {
    throw new Error(say('solver-not-loaded'), { cause });
  });
  return runTask(task, args);
}
