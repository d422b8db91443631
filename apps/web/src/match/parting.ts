import { view, type Game, type TableMove } from '@longrun/engine';
import { findParting } from '@longrun/match';
import { nameMove } from '@longrun/words';
import { say } from '@longrun/words/friends';

function nameChoice(move: TableMove | null): string {
  return move === null ? say('stopping') : nameMove(move);
}

/** Where this player's game and a rival's went different ways. */
export function describeParting(own: Game, rival: Game, name: string): string {
  const parting = findParting(own, rival);
  if (!parting) return say('never-parted', { name });
  const { position, moves } = parting;
  const choices = { name, mine: nameChoice(moves[0]), theirs: nameChoice(moves[1]) };
  const { waste } = view(position);
  if (position.line.length === 0 || waste === null) return say('parted-at-once', choices);
  return say('parted', { ...choices, count: position.line.length, waste: nameMove(waste) });
}
