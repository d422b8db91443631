import type { Card } from './card.ts';
import type { Game } from './game.ts';
import { isCard, parseMove, type Move, type TableMove } from './move.ts';
import { checkMove } from './refusal.ts';
import { isCleared, isExposed, measureRun } from './rules.ts';
import { rulesOf } from './house-rules.ts';

/** A private copy that moves are applied to in place, so that a replay copies only once. */
type Draft = {
  [Key in keyof Game]: Game[Key] extends readonly (infer Item)[] ? Item[] : Game[Key];
};

function playCard(draft: Draft, card: Card): void {
  const { slots, groups, faceDown } = rulesOf(draft.setup);
  const slot = draft.tableau.indexOf(card);
  draft.tableau[slot] = null;
  draft.waste.push(card);
  draft.events.push({ type: 'played', card, slot, run: measureRun(draft) });
  if (faceDown) {
    slots.forEach(({ coveredBy }, beneath) => {
      const turned = draft.tableau[beneath];
      if (turned && coveredBy.includes(slot) && isExposed(draft, beneath)) {
        draft.events.push({ type: 'turned', card: turned, slot: beneath });
      }
    });
  }
  const group = groups.findIndex((members) => members.includes(slot));
  if (groups[group]?.every((member) => draft.tableau[member] === null)) {
    draft.events.push({ type: 'cleared', group });
  }
  if (isCleared(draft)) draft.events.push({ type: 'won', stock: draft.stock.length });
}

function makeTableMove(draft: Draft, move: TableMove): void {
  draft.line.push(move);
  if (isCard(move)) {
    playCard(draft, move);
  } else if (move === 'draw') {
    const card = draft.stock.shift() as Card;
    draft.waste.push(card);
    draft.events.push({ type: 'drew', card });
  } else {
    draft.waste.push('joker');
    draft.events.push({ type: 'joker' });
  }
}

function takeBack(draft: Draft): void {
  const move = draft.line.pop() as TableMove;
  const top = draft.waste.pop();
  if (isCard(move)) draft.tableau[draft.board.tableau.indexOf(move)] = move;
  else if (move === 'draw') draft.stock.unshift(top as Card);
  draft.events.push({ type: 'undone', move });
}

/** The game after all of the moves. If any is refused, this throws its `GameError`. */
export function playAll(game: Game, moves: readonly Move[]): Game {
  const draft: Draft = {
    ...game,
    moves: [...game.moves],
    line: [...game.line],
    tableau: [...game.tableau],
    waste: [...game.waste],
    stock: [...game.stock],
    events: [...game.events],
  };
  for (const typed of moves) {
    const move = parseMove(typed);
    checkMove(draft, move);
    draft.moves.push(move);
    if (move === 'resign') draft.events.push({ type: 'resigned' });
    else if (move === 'undo') takeBack(draft);
    else makeTableMove(draft, move);
  }
  return draft;
}

/** The game after one move. A refusal throws a `GameError`; the given game never changes. */
export function play(game: Game, move: Move): Game {
  return playAll(game, [move]);
}
