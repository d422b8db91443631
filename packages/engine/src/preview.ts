import type { Card } from './card.ts';
import type { GameEvent } from './event.ts';
import { isCard } from './move.ts';
import { fits } from './rules.ts';
import { rulesOf } from './house-rules.ts';
import type { SlotView, View } from './view.ts';

/**
 * What a view alone can tell of playing a card, for a client that awaits a server's answer. Cards
 * about to turn up stay face down, and the status stays as it was. Null if the card is refused.
 */
export function preview(before: View, card: Card): View | null {
  if (!before.legalMoves.includes(card)) return null;
  const variant = rulesOf(before);
  const isGone = (slot: number): boolean =>
    before.tableau[slot]?.state === 'empty' || before.tableau[slot]?.card === card;
  const tableau = before.tableau.map((shown, slot): SlotView => {
    if (isGone(slot)) return { state: 'empty', card: null };
    const uncovered = shown.card && variant.slots[slot]?.coveredBy.every(isGone);
    return uncovered ? { state: 'exposed', card: shown.card } : shown;
  });
  const cards = tableau.flatMap((shown) =>
    shown.state === 'exposed' && fits(variant, shown.card, card) ? [shown.card] : [],
  );
  return {
    ...before,
    tableau,
    cardsLeft: before.cardsLeft - 1,
    waste: card,
    wastePile: [...before.wastePile, card],
    run: before.run + 1,
    longestRun: Math.max(before.longestRun, before.run + 1),
    legalMoves: [...cards, ...before.legalMoves.filter((move) => !isCard(move))],
  };
}

/**
 * The events that playing a card is sure to bring, but for `turned`, which needs the hidden cards.
 * None if the card is refused.
 */
export function previewEvents(before: View, card: Card): GameEvent[] {
  const after = preview(before, card);
  if (!after) return [];
  const slot = before.tableau.findIndex((shown) => shown.card === card);
  const { groups } = rulesOf(before);
  const group = groups.findIndex((members) => members.includes(slot));
  const events: GameEvent[] = [{ type: 'played', card, slot, run: after.run }];
  if (groups[group]?.every((member) => after.tableau[member]?.state === 'empty')) {
    events.push({ type: 'cleared', group });
  }
  if (after.cardsLeft === 0) events.push({ type: 'won', stock: after.stock });
  return events;
}
