// The words on the table: the names of its parts, and what to do now.
import { isCard, rankOf, type RulesChoice, type View } from '@longrun/engine';
import { formatList, locateSlot, nameAnyOfRank, nameCard } from '@longrun/words';
import { say } from '@longrun/words/table';

/** A table's subtitle, which says so if house rules are on. */
export function markHouseRules({ rules }: RulesChoice, subtitle: string): string {
  return rules ? say('house-subtitle', { subtitle }) : subtitle;
}

export function nameWaste({ waste }: View): string {
  if (waste === null) return say('waste-empty');
  return waste === 'joker' ? say('waste-joker') : nameCard(waste);
}

export function labelSlot(view: View, slot: number): string {
  const { state = 'empty', card } = view.tableau[slot] ?? {};
  return say('slot', {
    state: card && view.legalMoves.includes(card) ? 'playable' : state,
    card: card ? nameCard(card) : '',
    ...locateSlot(view, slot),
  });
}

/** It names only what can be done with the cards on the table. */
export function promptPlayer({ status, legalMoves, waste, canUndo }: View): string {
  if (status === 'won' || status === 'lost') return say(status);
  if (status === 'stuck') {
    if (legalMoves.includes('joker')) return say('stuck-with-joker');
    return say(canUndo ? 'stuck-with-undo' : 'stuck');
  }
  if (waste === null || waste === 'joker') return say('play-any');
  const ranks = [...new Set(legalMoves.filter(isCard).map(rankOf))].sort((a, b) => a - b);
  if (ranks.length === 0) return say('draw-now');
  return say('play-ranks', { ranks: formatList(ranks.map(nameAnyOfRank), 'or') });
}
