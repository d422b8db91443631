import { DurableObject } from 'cloudflare:workers';
import type { Env } from './env.ts';
import { logFailure } from './log.ts';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 600_000;

/** A Durable Object whose alarm never gives up; the platform's own retries stop after six. */
export abstract class RetryingObject extends DurableObject<Env> {
  /** Does what is due, and sets the next alarm if there is more. It must be safe to repeat. */
  protected abstract doDueWork(): Promise<void>;

  /** Since when the work has been due. The longer it has failed, the longer the next wait. */
  protected abstract dueSince(): number;

  protected wakeAt(time: number): Promise<void> {
    return this.ctx.storage.setAlarm(time);
  }

  /** When to try again work that has been due since a time. */
  protected retryAt(since: number): number {
    const now = Date.now();
    return now + Math.min(Math.max(now - since, FIRST_RETRY_MS), LONGEST_RETRY_MS);
  }

  protected wakeSoon(): Promise<void> {
    return this.wakeAt(Date.now() + FIRST_RETRY_MS);
  }

  override async alarm(): Promise<void> {
    try {
      await this.doDueWork();
    } catch (error) {
      const retryAt = this.retryAt(this.dueSince());
      logFailure({ code: 'alarm-failed', retryInMs: retryAt - Date.now() }, error);
      await this.wakeAt(retryAt);
    }
  }
}
