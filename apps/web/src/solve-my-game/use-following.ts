// Going through a game with the solver: the player's moves, the cards that they turn up, and back.
import { nameRank } from '@longrun/words';
import { say } from '@longrun/words/solve-my-game';
import { computed, shallowRef, type ComputedRef, type Ref } from 'vue';
import { isDraw, type Caption } from './captions.ts';
import { writeCell } from './edit-entry.ts';
import { findFifth, type Entry, type Step } from './entry.ts';
import { followSteps, type Progress } from './follow.ts';
import { keep, kept } from './kept-entry.ts';

interface Following {
  readonly progress: ComputedRef<Progress>;
  /** The answer to a tap that could do nothing, and the rank that it would have made five of. */
  readonly remark: Readonly<Ref<(Caption & { fifth?: number }) | null>>;
  readonly move: (cell: number) => void;
  readonly reveal: (rank: number) => void;
  readonly stepBack: () => void;
  readonly restart: () => void;
}

export function useFollowing(): Following {
  const entry = computed(() => kept.value.entry);
  const progress = computed(() => followSteps(entry.value));
  const remark = shallowRef<Following['remark']['value']>(null);

  function save(steps: readonly Step[], cards: Entry = entry.value): void {
    remark.value = null;
    keep({ entry: { ...cards, steps } });
  }

  function move(cell: number): void {
    const { legal, steps, asked } = progress.value;
    // Any card of the stock stands for the next.
    const drawn = [...legal].find(([, each]) => each === 'draw')?.[0];
    const moved = isDraw(entry.value, cell) ? drawn : cell;
    if (moved !== undefined && legal.has(moved)) save([...steps, { moved }]);
    else if (asked === null) remark.value = { text: say('cannot-play') };
  }

  function reveal(rank: number): void {
    const { asked, steps } = progress.value;
    if (asked === null) return;
    const seen = writeCell(entry.value, asked, rank);
    const text = say('fifth-seen', { rank: nameRank(rank) });
    if (findFifth(seen)) remark.value = { text, isFault: true, fifth: rank };
    else save([...steps, { saw: asked }], seen);
  }

  function stepBack(): void {
    const { steps } = progress.value;
    const last = steps.at(-1);
    if (!last) remark.value = { text: say('at-start') };
    else if ('moved' in last) save(steps.slice(0, -1));
    else save(steps.slice(0, -1), writeCell(entry.value, last.saw, 'unseen'));
  }

  /** The cards seen so far stay known, as they do for a player who retries the deal. */
  function restart(): void {
    if (progress.value.steps.length > 0) save([]);
    else stepBack();
  }

  return { progress, remark, move, reveal, stepBack, restart };
}
