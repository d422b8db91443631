import type { Env } from '../env.ts';
import { Problem } from '../problem.ts';
import type { Question, TaskName, Tasks } from './tasks.ts';

const RETRY_SECONDS = 5;

/**
 * Has a task done away from the games: in a thread locally, in a Worker of its own on Cloudflare.
 * The arguments must be valid already, as any error that the task throws is a fault of the server's.
 */
export async function askSolver<Task extends TaskName>(
  env: Env,
  task: Task,
  ...args: Parameters<Tasks[Task]>
): Promise<Awaited<ReturnType<Tasks[Task]>>> {
  const body = JSON.stringify({ task, args } satisfies Question);
  const response = await env.SOLVER.fetch('http://solver/', { method: 'POST', body });
  const text = await response.text();
  if (response.ok) return JSON.parse(text) as Awaited<ReturnType<Tasks[Task]>>;
  if (response.status !== 503) throw new Error(`The solver failed at ${task}: ${text}`);
  const detail = 'The solver has too many requests waiting. Send the same request again shortly.';
  throw new Problem('unavailable', detail, { retryAfter: RETRY_SECONDS });
}
