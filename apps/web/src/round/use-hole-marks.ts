// The coach's strokes and par for the holes of a round. They are kept apart from the round, so that
// a tab which only works them out never writes over another tab's move.
import { newGame, type Game } from '@longrun/engine';
import { HOLES, type HoleMarks } from '@longrun/match';
import * as v from 'valibot';
import { computed, ref, shallowReactive, watch, type Ref } from 'vue';
import { askSolver } from '../solver/ask.ts';
import { readStored, writeStored } from '../storage/local.ts';

const KEY = 'marks';
const MOST_KEPT = 6 * HOLES;

const RESULT = { won: v.boolean(), score: v.pipe(v.number(), v.safeInteger()) };
const MarksSchema = v.object({
  coach: v.object(RESULT),
  par: v.object({ ...RESULT, exact: v.boolean() }),
});
const KeptSchema = v.object({ holes: v.array(v.tuple([v.number(), MarksSchema])) });

/** No two holes share a deal. */
function readKept(): [deal: number, marks: HoleMarks][] {
  return readStored(KEY, (data) => v.parse(KeptSchema, data).holes) ?? [];
}

/** The work begins as a hole is dealt, so that its marks are there when it ends. */
export function useHoleMarks(games: () => readonly Game[]): {
  readonly marks: Readonly<Ref<(HoleMarks | undefined)[]>>;
  /** Whether the solver could not be loaded. It is tried again at the next hole. */
  readonly failed: Readonly<Ref<boolean>>;
} {
  const known = shallowReactive(new Map<number | undefined, HoleMarks>(readKept()));
  const asked = new Set<number>();
  const failed = ref(false);

  async function markHole({ setup }: Game): Promise<void> {
    const { deal } = setup;
    if (deal === undefined || known.has(deal) || asked.has(deal)) return;
    asked.add(deal);
    const marks = await askSolver('markHole', newGame(setup)).catch(() => null);
    asked.delete(deal);
    failed.value = !marks;
    if (!marks) return;
    known.set(deal, marks);
    writeStored(KEY, { holes: [...readKept(), [deal, marks]].slice(-MOST_KEPT) });
  }

  watch(
    () => games().length,
    () => games().forEach((game) => void markHole(game)),
    { immediate: true },
  );
  return { marks: computed(() => games().map(({ setup }) => known.get(setup.deal))), failed };
}
