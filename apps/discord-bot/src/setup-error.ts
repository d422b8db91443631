/** Stops the bot. The message is one sentence that tells its owner what to do. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
}

/** To go in brackets. `fetch` says only that it failed, and keeps the reason in `cause`. */
export function describeCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const reason = error.cause instanceof Error ? error.cause.message : '';
  return (reason || error.message).replace(/\.$/, '');
}
