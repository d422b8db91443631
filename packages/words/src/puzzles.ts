import { cardLabel, isCard, rulesOf } from '@longrun/engine';
import type { Card, RulesSource, TableMove } from '@longrun/engine';
import type { Judgement } from '@longrun/solver';
import { say } from './catalogues/en/puzzles.ts';
import { formatSeries, joinSentences } from './lists.ts';
import { nameMove, nameVariant } from './names.ts';

/** `7♥, 8♣, draw, 2♦`. */
export function formatPuzzleLine(moves: readonly TableMove[]): string {
  return formatSeries(moves.map((move) => (isCard(move) ? cardLabel(move) : say('step-draw'))));
}

/** The game, with the one rule in which the games of puzzles differ. */
export function namePuzzleRules(source: RulesSource): string {
  const { id, kings } = rulesOf(source);
  return say('rules', { game: nameVariant(id), kings });
}

export function describeOpenStock(stock: readonly Card[], name: (card: Card) => string): string {
  return say('stock-in-order', { count: stock.length, cards: formatSeries(stock.map(name)) });
}

/** Why a move fails: by a card that it strands if there is one, or else by how many stay. */
export function explainMiss(refutation: NonNullable<Judgement['refutation']>): string {
  const { move, stranded, cardsLeft } = refutation;
  const [card] = stranded;
  const reason = card
    ? say('stranded', { card: cardLabel(card) })
    : say('best-leaves', { count: cardsLeft });
  return joinSentences([say('missed', { move: nameMove(move) }), reason]);
}
