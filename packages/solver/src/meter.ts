/** What a search may still spend, in positions. */
export interface Meter {
  left: number;
}

/**
 * What one position of each method takes from a review's budget, in positions of the par table.
 * The weights are estimates of relative time, so that a budget bounds the time however it is spent.
 */
export const COST = { verdict: 4, run: 2, sweep: 6, forecast: 12, hint: 80, line: 300 } as const;

/** Lets a search look at up to `most` positions, or as many as the meter can pay for. */
export function spend<Found>(
  meter: Meter,
  cost: number,
  most: number,
  search: (allowance: Meter) => Found,
): Found {
  const affordable = Math.max(0, Math.floor(meter.left / cost));
  const allowed = Math.min(most, affordable, Number.MAX_SAFE_INTEGER);
  const allowance = { left: allowed };
  const found = search(allowance);
  meter.left -= (allowed - allowance.left) * cost;
  return found;
}
