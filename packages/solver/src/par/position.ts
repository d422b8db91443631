import { fits, isCard, MAX_MOVES, rulesOf } from '@longrun/engine';
import type { Card, Game, TableMove, Variant } from '@longrun/engine';
import { schemeOf, score, type Result } from '@longrun/scoring';

/** The face-up part of a position. A slot that holds no card is null. */
export interface FaceUpCards {
  readonly variant: Variant;
  readonly tableau: readonly (Card | null)[];
  readonly top: Card | 'joker' | null;
}

/** A game without its history, so that a step costs the same after 2,000 moves as after none. */
export interface Position extends FaceUpCards, Result {
  readonly stock: readonly Card[];
  readonly run: number;
  /** Infinity where there is no limit. */
  readonly jokers: number;
  /** How many more moves the engine will take: none once the game is won or resigned. */
  readonly movesLeft: number;
  /** The cards, draws and jokers that lead here from the opening. */
  readonly line: readonly TableMove[];
}

export function toPosition(game: Game): Position {
  const { setup, tableau, waste, stock, line, moves } = game;
  const won = tableau.every((card) => card === null);
  const lastJoker = waste.includes('joker') ? 0 : setup.jokers;
  return {
    variant: rulesOf(setup),
    tableau,
    top: waste.at(-1) ?? null,
    stock,
    run: line.length - 1 - line.findLastIndex((move) => !isCard(move)),
    jokers: setup.jokers === 'unlimited' ? Infinity : Number(lastJoker),
    movesLeft: won || moves.at(-1) === 'resign' ? 0 : Math.max(0, MAX_MOVES - moves.length),
    line,
    won,
    score: score(game).total,
  };
}

export function countCardsLeft({ tableau }: FaceUpCards): number {
  return tableau.filter((card) => card !== null).length;
}

/** How many of the cards that cover nothing have gone. */
export function countFallen({ variant, tableau }: FaceUpCards): number {
  return variant.tops.filter((top) => tableau[top] === null).length;
}

function listPlayableCards({ variant, tableau, top }: FaceUpCards): Card[] {
  return tableau.filter(
    (card, slot): card is Card =>
      card !== null &&
      (variant.slots[slot]?.coveredBy ?? []).every((cover) => tableau[cover] === null) &&
      fits(variant, card, top),
  );
}

export function listLegalMoves(position: Position): TableMove[] {
  if (position.movesLeft === 0) return [];
  const moves: TableMove[] = listPlayableCards(position);
  if (position.stock.length > 0) moves.push('draw');
  if (position.jokers > 0 && position.top !== 'joker') moves.push('joker');
  return moves;
}

/** The position after a move that is known to be legal. */
export function playMove(position: Position, move: TableMove): Position {
  const { variant, stock } = position;
  const scheme = schemeOf(variant);
  const next = {
    ...position,
    run: 0,
    movesLeft: position.movesLeft - 1,
    line: [...position.line, move],
  };
  if (move === 'draw') {
    const [top = null, ...rest] = stock;
    return { ...next, top, stock: rest, score: next.score + scheme.draw };
  }
  if (move === 'joker') {
    return { ...next, top: move, jokers: next.jokers - 1, score: next.score + scheme.joker };
  }
  const slot = position.tableau.indexOf(move);
  next.tableau = position.tableau.map((card, index) => (index === slot ? null : card));
  next.top = move;
  next.run = position.run + 1;
  next.score += scheme.card * next.run + scheme.cardOffset - scheme.cardLeft;
  if (variant.tops.includes(slot)) next.score += scheme.peaks[countFallen(position)] ?? 0;
  const group = variant.groups.find((members) => members.includes(slot));
  if (group?.every((member) => next.tableau[member] === null)) next.score += scheme.group;
  if (next.tableau.some((card) => card !== null)) return next;
  const bonus = scheme.win + scheme.stockCard * stock.length;
  return { ...next, won: true, movesLeft: 0, score: next.score + bonus };
}

export function playMoves(position: Position, moves: readonly TableMove[]): Position {
  return moves.reduce(playMove, position);
}

/** Whether a line could meet the limit on moves. None needs more than a joker for each card. */
export function isShortOfMoves(position: Position): boolean {
  return position.movesLeft < 2 * countCardsLeft(position) + position.stock.length;
}

/** The same for positions of one deal that have the same future, given moves enough. */
export function positionKey({ tableau, top, stock, run, jokers }: Position): string {
  const remnant = tableau.reduce((bits, card) => bits * 2 + Number(card !== null), 0);
  return [remnant, top === 'joker' ? top : top?.[0], stock.length, run, jokers].join();
}
