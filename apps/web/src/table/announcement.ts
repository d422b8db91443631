// What a screen reader says of the game.
import { isCard, rulesOf, type GameEvent, type View } from '@longrun/engine';
import { countsStrokes } from '@longrun/scoring';
import { formatList, joinSentences, nameCard } from '@longrun/words';
import { say } from '@longrun/words/table';
import { nameWaste, promptPlayer } from './labels.ts';
import { listMoveEvents, type TableState } from './table-state.ts';

function describeWaste(view: View): string {
  return say('said-waste', { card: nameWaste(view) });
}

function describeEvent(event: GameEvent, view: View): string[] {
  switch (event.type) {
    case 'played':
      return [say('said-played', { card: nameCard(event.card), run: event.run })];
    case 'turned':
      return [say('said-turned', { card: nameCard(event.card) })];
    case 'drew':
      return [say('said-drew', { card: nameCard(event.card), stock: view.stock })];
    case 'joker':
      return [say('said-joker')];
    case 'undone': {
      const { move } = event;
      const card = isCard(move) ? nameCard(move) : '';
      return [say('said-undone', { move, card }), describeWaste(view)];
    }
    case 'cleared':
      return [say('said-cleared', { shape: rulesOf(view).shape, number: event.group + 1 })];
    case 'won':
      return [say('won')];
    case 'resigned':
      return [];
  }
}

function describeEvents(events: readonly GameEvent[], view: View): string[] {
  if (events.length === 0)
    return [
      say('said-position', { count: view.cardsLeft, stock: view.stock }),
      describeWaste(view),
    ];
  const moves = listMoveEvents(events);
  if (moves.length <= 1) return events.flatMap((event) => describeEvent(event, view));
  const wentBack = moves.every(({ type }) => type === 'undone');
  return [
    say(wentBack ? 'said-went-back' : 'said-moves', { count: moves.length }),
    view.status === 'won' ? say('won') : describeWaste(view),
  ];
}

function describeChoices(view: View): string[] {
  if (view.status === 'won') return [];
  if (view.status !== 'playing') return [promptPlayer(view)];
  const cards = view.legalMoves.filter(isCard).map(nameCard);
  if (cards.length === 0) return [say('said-none-fits')];
  return [say('said-playable', { cards: formatList(cards, 'and') })];
}

function describeScore(view: View, score: number): string {
  return countsStrokes(view)
    ? say('said-strokes', { strokes: 0 - score })
    : say('said-score', { score });
}

/** What has just happened; or, with no events, the whole position. */
export function announce({ view, score, events }: TableState, withScore: boolean): string {
  return joinSentences([
    ...describeEvents(events, view),
    ...(withScore ? [describeScore(view, score.total)] : []),
    ...describeChoices(view),
  ]);
}
