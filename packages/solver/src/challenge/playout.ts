// The player that grades challenges. Its games decide which deal a number gives, so nothing here
// may change what it plays. It looks at exposed cards only, and is about as good as a casual player.
import { rankOf, rulesOf, type Card, type Game, type TableMove } from '@longrun/engine';
import type { Choose } from '../choices.ts';

/** How a goal changes the player's choices. */
export interface SlotPreferences {
  /** Cards that it wants, and so also those that cover them. */
  readonly wanted: readonly number[];
  /** Slots that it never plays. */
  readonly shunned: readonly number[];
}

const WEIGHTS = { any: 1, frees: 2, leadsOn: 12, wanted: 12 };

/** Gives a function that plays the opening out anew at each call. Kings must wrap. */
export function preparePlayouts(
  { setup, board }: Game,
  { wanted, shunned }: SlotPreferences,
  choose: Choose,
): () => TableMove[] {
  const { slots } = rulesOf(setup);
  const ranks = board.tableau.map(rankOf);
  const all = slots.map((_, slot) => slot);
  const beneath = all.map((cover) => all.filter((slot) => slots[slot]?.coveredBy.includes(cover)));
  const sought = new Set(wanted);
  for (const slot of sought) slots[slot]?.coveredBy.forEach((cover) => sought.add(cover));
  const fits = (slot: number, rank: number): boolean => {
    const gap = Math.abs((ranks[slot] as number) - rank);
    return gap === 1 || gap === 12;
  };

  return () => {
    const covers = slots.map(({ coveredBy }) => coveredBy.length);
    const exposed = all.filter((slot) => covers[slot] === 0);
    const line: TableMove[] = [];
    let [top, drawn] = [rankOf(board.waste as Card), 0];

    function weigh(slot: number): number {
      const frees = beneath[slot]?.some((under) => covers[under] === 1);
      const leadsOn = exposed.some((other) => fits(other, ranks[slot] as number));
      const { any, ...bonus } = WEIGHTS;
      const liking = (frees ? bonus.frees : 0) + (leadsOn ? bonus.leadsOn : 0);
      return any + liking + (sought.has(slot) ? bonus.wanted : 0);
    }

    function pickSlot(): number | undefined {
      const playable = exposed.filter((slot) => fits(slot, top) && !shunned.includes(slot));
      if (playable.length < 2) return playable[0];
      const weights = playable.map(weigh);
      let ticket = choose(weights.reduce((sum, weight) => sum + weight));
      return playable[weights.findIndex((weight) => (ticket -= weight) < 0)];
    }

    while (exposed.length > 0) {
      const slot = pickSlot();
      if (slot === undefined) {
        const card = board.stock[drawn++];
        if (!card) break;
        top = rankOf(card);
        line.push('draw');
        continue;
      }
      top = ranks[slot] as number;
      line.push(board.tableau[slot] as Card);
      exposed.splice(exposed.indexOf(slot), 1);
      for (const under of beneath[slot] ?? [])
        if ((covers[under] = (covers[under] as number) - 1) === 0) exposed.push(under);
    }
    return line;
  };
}
