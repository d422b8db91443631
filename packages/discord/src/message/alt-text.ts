import { isOver, rankOf, rulesOf } from '@longrun/engine';
import type { Card, SlotView, Variant, View } from '@longrun/engine';
import { countsStrokes } from '@longrun/scoring';
import { formatSeries, joinSentences, nameCard, nameGame, nameRank } from '@longrun/words';
import { say } from '@longrun/words/discord';
import { say as sayOfTable } from '@longrun/words/table';
import { listPlayableCards } from './buttons.ts';

const MOST_CHARACTERS = 1024;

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
    return say('alt-column-covering', { ...column, ranks: formatSeries(beneath.map(nameCovered)) });
  });
}

function describeSlot(slot: SlotView | undefined, nameExposed: (card: Card) => string): string {
  if (slot?.state === 'exposed') return nameExposed(slot.card);
  if (slot?.state === 'covered') return say('alt-covered', { rank: nameCovered(slot.card) });
  return say(slot?.state === 'face-down' ? 'alt-hidden' : 'alt-gap');
}

function describeRows({ lines, shape }: Variant, view: View, nameExposed = nameCard): string[] {
  const rows = lines.flatMap((line, index) => {
    const slots = line.map((slot) => view.tableau[slot]);
    if (slots.every((slot) => slot?.state === 'empty')) return [];
    const cards = formatSeries(slots.map((slot) => describeSlot(slot, nameExposed)));
    return index === 0 && shape === 'peaks'
      ? say('alt-tips', { cards })
      : say('alt-row', { number: index + 1, cards });
  });
  return rows.reverse();
}

function describeChoice(view: View): string {
  if (isOver(view.status)) return say('alt-over');
  if (view.waste === null || view.waste === 'joker') return say('alt-any-card');
  const cards = formatSeries(listPlayableCards(view).map(nameCard));
  return cards ? sayOfTable('said-playable', { cards }) : sayOfTable('said-none-fits');
}

export function nameWaste({ waste }: View, name: (card: Card) => string): string {
  if (waste === null) return sayOfTable('waste-empty');
  return waste === 'joker' ? sayOfTable('waste-joker') : name(waste);
}

/** The whole table in words, with what a player needs first. */
export function writeAltText(view: View, score: number, game: string = nameGame(view)): string {
  const variant = rulesOf(view);
  const strokes = countsStrokes(view) ? 0 - score : null;
  if (view.status === 'won')
    return strokes === null
      ? say('alt-won', { game, score })
      : say('alt-won-strokes', { game, strokes });
  const progress = { run: view.run, count: view.cardsLeft };
  const opening = [
    say('alt-opening', { game, waste: sayOfTable('waste', { card: nameWaste(view, nameCard) }) }),
    describeChoice(view),
    ...(variant.stock > 0 ? [say('alt-stock', { count: view.stock })] : []),
    strokes === null
      ? say('alt-progress', { score, ...progress })
      : say('alt-progress-strokes', { strokes, ...progress }),
  ];
  const describe = variant.shape === 'columns' ? describeColumns : describeRows;
  const text = joinSentences([...opening, ...describe(variant, view)]);
  if (text.length <= MOST_CHARACTERS) return text;
  // Only a drawn layout can have so many exposed cards.
  return joinSentences([...opening, ...describeRows(variant, view, nameCovered)]);
}

/** A puzzle has no score, and its stock is told card by card. */
export function writePuzzleAltText(view: View, stock: string): string {
  if (view.status === 'won') return sayOfTable('won');
  const variant = rulesOf(view);
  const waste = sayOfTable('waste', { card: nameWaste(view, nameCard) });
  return joinSentences([
    say('alt-opening', { game: nameGame(view), waste }),
    describeChoice(view),
    stock,
    ...(variant.shape === 'columns' ? describeColumns : describeRows)(variant, view),
  ]);
}
