import { setTimeout as sleep } from 'node:timers/promises';

/** A new workers.dev name or domain takes a few minutes to be known everywhere. */
const LONGEST_WAIT_MS = 300_000;
const POLL_MS = 2000;

/** LONGRUN_URL, or else a custom domain, or else the workers.dev address. */
export function chooseSiteUrl(targets: readonly string[], chosen?: string): string {
  const domain = targets.find((target) => target.includes('(custom domain'))?.split(' ')[0];
  const url = chosen ?? (domain ? `https://${domain}` : targets.find((t) => /^https:/.test(t)));
  if (url) return new URL(url).origin;
  throw new Error(
    'The site is deployed, but has no custom domain or workers.dev address. ' +
      'Set LONGRUN_URL to its address, and run this command again.',
  );
}

/** Asks until the answer has that status. */
export async function waitForStatus(request: Request, status: number): Promise<void> {
  const deadline = performance.now() + LONGEST_WAIT_MS;
  for (;;) {
    const answer = await fetch(request.clone(), { signal: AbortSignal.timeout(20_000) }).then(
      (response) => response.status,
      (error: Error) => ((error.cause ?? error) as Error).message,
    );
    if (answer === status) return;
    if (performance.now() > deadline) {
      throw new Error(
        `${request.url} still answers “${answer}”, not ${status}. A new address can take longer ` +
          'than this; it is safe to run this command again.',
      );
    }
    await sleep(POLL_MS);
  }
}
