import { LIMITS } from '../src/http/limits.ts';

export interface RateLimitBinding {
  name: string;
  namespace_id: string;
  simple: { limit: number; period: 10 | 60 };
}

const FIRST_NAMESPACE = 7101;

/** The configuration's rate limits, and those that the Worker has gained since it was written. */
export function completeRateLimits(configured: readonly RateLimitBinding[]): RateLimitBinding[] {
  const needed = Object.entries(LIMITS).map(([name, { address }], index) => ({
    name,
    namespace_id: String(FIRST_NAMESPACE + index),
    simple: { limit: 2 * address, period: 60 as const },
  }));
  const isMissing = ({ name }: RateLimitBinding): boolean =>
    name !== 'REQUEST_LIMIT' && !configured.some((binding) => binding.name === name);
  return [...configured, ...needed.filter(isMissing)];
}
