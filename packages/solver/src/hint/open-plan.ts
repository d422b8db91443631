import type { TableMove } from '@longrun/engine';
import { openArena } from '../par/arena.ts';
import { FOLLOW_BITS, FOLLOW_MASK, Layouts } from '../par/layouts.ts';
import { COST, type Meter } from '../par/meter.ts';
import { partsOf } from '../par/parts.ts';
import type { Table } from '../par/position.ts';
import { lowestBit, rankIndex } from '../ranks.ts';
import { forecast } from './forecast.ts';
import type { Plan } from './plan.ts';
import { unseenByRank, type Sight } from './sight.ts';

/**
 * For a tableau that is all face up, with cards in the stock. The planner serves whatever is left
 * of that tableau beside the same stock, until the arena is next opened.
 */
export function openPlanner(root: Sight, meter?: Meter): (table: Table) => Plan {
  const arena = openArena();
  const layouts = new Layouts(root, partsOf(root), arena);
  const { ended, played } = forecast(layouts, unseenByRank(root), arena);
  if (meter) meter.left -= layouts.count * COST.forecast;

  /** The best of some plays, or -1 to draw. Ties go by slot, which no choice of root can change. */
  function bestPlay(layout: number, plays: number): number {
    let best = { play: -1, value: ended[layout] ?? 0, slot: -1 };
    for (; plays !== 0; plays &= plays - 1) {
      const play = layout * layouts.width + lowestBit(plays);
      const [value, slot] = [played[play] ?? 0, layouts.slots[play] ?? 0];
      if ((value - best.value || slot - best.slot) > 0) best = { play, value, slot };
    }
    return best.play;
  }

  return (table) => {
    const moves: TableMove[] = [];
    let layout = layouts.layoutOf(table);
    let plays = layouts.playsOn(layout, rankIndex(table.top));
    while (layout !== 0) {
      const play = bestPlay(layout, plays);
      const card = table.tableau[layouts.slots[play] ?? -1];
      if (!card) return { moves: [...moves, 'draw'] };
      moves.push(card);
      layout = (layouts.plays[play] ?? 0) >> FOLLOW_BITS;
      plays = (layouts.plays[play] ?? 0) & FOLLOW_MASK;
    }
    return { moves, outcome: 'win' };
  };
}
