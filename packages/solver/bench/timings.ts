/**
 * A result and the milliseconds that it took. Elapsed time would count other programs' turns, and CPU
 * time the compiler's threads, so it is the smaller of the two.
 */
export function measureTime<T>(work: () => T): [result: T, time: number] {
  const start = process.cpuUsage();
  const begun = performance.now();
  const result = work();
  const elapsed = performance.now() - begun;
  const { user, system } = process.cpuUsage(start);
  return [result, Math.min(elapsed, (user + system) / 1000)];
}

/** The time that each of many calls took. */
export class Timings {
  readonly #times: number[] = [];

  measure<T>(work: () => T): T {
    const [result, time] = measureTime(work);
    this.#times.push(time);
    return result;
  }

  get count(): number {
    return this.#times.length;
  }

  get total(): number {
    return this.#times.reduce((sum, time) => sum + time, 0);
  }

  /** The median, the 95th percentile and the longest, as columns of a table. */
  spread(): Record<string, number> {
    const sorted = this.#times.toSorted((a, b) => a - b);
    const at = (share: number): number => round(sorted[Math.ceil(share * sorted.length) - 1] ?? 0);
    return { 'median ms': at(0.5), '95% ms': at(0.95), 'longest ms': at(1) };
  }
}

export function round(figure: number): number {
  return Number(figure.toFixed(1));
}
