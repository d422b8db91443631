import type { MatchView } from '@longrun/match';
import { useRequest, type TrackedRequest } from '../server/use-request.ts';

export interface MatchRequest {
  readonly request: TrackedRequest;
  /** Does nothing while an earlier request is on its way. Tells whether this one went through. */
  readonly send: (ask: () => Promise<MatchView>) => Promise<boolean>;
}

/** Requests that change a match, one at a time. */
export function useMatchRequest(onChange: (match: MatchView) => void): MatchRequest {
  const request = useRequest();
  async function send(ask: () => Promise<MatchView>): Promise<boolean> {
    const match = request.pending.value ? undefined : await request.run(ask);
    if (match) onChange(match);
    return match !== undefined;
  }
  return { request, send };
}
