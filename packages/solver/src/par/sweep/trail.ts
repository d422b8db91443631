import type { Arena } from '../arena.ts';

/** One card of a line. Before it, the stock is drawn down to `drawn` cards gone. */
export interface Step {
  readonly slot: number;
  readonly drawn: number;
  readonly afterJoker: boolean;
}

const IN_USE = 1 << 15;

export function packStep(slot: number, drawn: number, afterJoker: boolean): number {
  return slot | (drawn << 6) | (afterJoker ? 1 << 12 : 0);
}

/** Lines as a tree of steps, each naming the one before it. Step 0 is the start of them all. */
export class Trail {
  readonly #parents: Int32Array;
  readonly #steps: Uint16Array;
  readonly #listWanted: () => readonly ArrayLike<number>[];
  /** Steps are handed out from here upwards, past those marked as in use. */
  #next = 1;
  #isFull = false;

  /** `listWanted` gives the last steps of the lines that must outlive a clearing of the others. */
  constructor(capacity: number, arena: Arena, listWanted: () => readonly ArrayLike<number>[]) {
    this.#parents = arena(Int32Array, capacity);
    this.#steps = arena(Uint16Array, capacity);
    this.#listWanted = listWanted;
  }

  /** Whether one more step can be added. */
  makeRoom(): boolean {
    const steps = this.#steps;
    while (!this.#isFull) {
      while ((steps[this.#next] ?? 0) & IN_USE) this.#next++;
      if (this.#next < steps.length) return true;
      this.#collect();
    }
    return false;
  }

  add(parent: number, step: number): number {
    this.#parents[this.#next] = parent;
    this.#steps[this.#next] = step;
    return this.#next++;
  }

  read(last: number): Step[] {
    const line: Step[] = [];
    for (let at = last; at !== 0; at = this.#parents[at] ?? 0) {
      const step = this.#steps[at] ?? 0;
      line.push({ slot: step & 63, drawn: (step >> 6) & 63, afterJoker: ((step >> 12) & 1) === 1 });
    }
    return line.reverse();
  }

  #collect(): void {
    const [parents, steps] = [this.#parents, this.#steps];
    for (let at = 0; at < steps.length; at++) steps[at] = (steps[at] ?? 0) & ~IN_USE;
    let kept = 0;
    for (const lasts of this.#listWanted()) {
      for (let line = 0; line < lasts.length; line++) {
        let at = lasts[line] ?? 0;
        for (; at !== 0 && !((steps[at] ?? 0) & IN_USE); at = parents[at] ?? 0, kept++) {
          steps[at] = (steps[at] ?? 0) | IN_USE;
        }
      }
    }
    this.#next = 1;
    // With less to gain, clearing would take more time than the search.
    this.#isFull = kept > 0.95 * steps.length;
  }
}
