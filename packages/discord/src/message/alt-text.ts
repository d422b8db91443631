import { isOver, rankOf, rulesOf } from '@longrun/engine';
import type { Card, SlotView, Variant, View } from '@longrun/engine';
import { nameCard, nameRank, nameVariant } from '@longrun/words';
import { say } from '@longrun/words/discord';
import { say as sayOfTable } from '@longrun/words/table';
import { listPlayableCards } from './buttons.ts';

/** Suits never matter to play, and leaving them off covered cards keeps 52 within Discord's limit. */
function nameCovered(card: Card): string {
  return nameRank(rankOf(card));
}

function describeColumns({ lines }: Variant, view: View): string[] {
  return lines.flatMap((line, index) => {
    const [top, ...beneath] = line.flatMap((slot) => view.tableau[slot]?.card ?? []).reverse();
    if (!top) return [];
    const column = { number: index + 1, card: nameCard(top) };
    if (beneath.length === 0) return say('alt-column', column);
    return say('alt-column-covering', { ...column, ranks: beneath.map(nameCovered).join(', ') });
  });
}

function describeSlot(slot: SlotView | undefined): string {
  if (slot?.state === 'exposed') return nameCard(slot.card);
  if (slot?.state === 'covered') return say('alt-covered', { rank: nameCovered(slot.card) });
  return say(slot?.state === 'face-down' ? 'alt-hidden' : 'alt-gap');
}

function describeRows({ lines }: Variant, view: View): string[] {
  const rows = lines.flatMap((line, index) => {
    const slots = line.map((slot) => view.tableau[slot]);
    if (slots.every((slot) => slot?.state === 'empty')) return [];
    return say('alt-row', { number: index + 1, cards: slots.map(describeSlot).join(', ') });
  });
  return rows.reverse();
}

function describeChoice(view: View): string {
  if (isOver(view.status)) return say('alt-over');
  if (view.waste === null || view.waste === 'joker') return say('alt-any-card');
  const cards = listPlayableCards(view).map(nameCard).join(', ');
  return cards ? sayOfTable('said-playable', { cards }) : sayOfTable('said-none-fits');
}

export function nameWaste({ waste }: View, name: (card: Card) => string): string {
  if (waste === null) return sayOfTable('waste-empty');
  return waste === 'joker' ? sayOfTable('waste-joker') : name(waste);
}

/** The whole table in words, with what a player needs first. */
export function writeAltText(view: View, score: number): string {
  const variant = rulesOf(view);
  const game = nameVariant(variant.id);
  if (view.status === 'won') return say('alt-won', { game, score });
  return [
    say('alt-opening', { game, waste: sayOfTable('waste', { card: nameWaste(view, nameCard) }) }),
    describeChoice(view),
    ...(variant.stock > 0 ? [say('alt-stock', { count: view.stock })] : []),
    say('alt-progress', { score, run: view.run, count: view.cardsLeft }),
    ...(variant.shape === 'columns' ? describeColumns : describeRows)(variant, view),
  ].join(' ');
}
