// Taps that the server has not confirmed, kept so that a reload while offline loses none.
import { parseMove, type Move } from '@longrun/engine';
import * as v from 'valibot';
import { readStored, removeStored, writeStored } from '../storage/local.ts';
import { CountSchema } from '../storage/schemas.ts';
import type { DailyGame } from '../server/api.ts';

const UnsentSchema = v.object({
  gameId: v.string(),
  after: CountSchema,
  moves: v.array(v.pipe(v.string(), v.transform(parseMove))),
});

function keyOf({ view }: DailyGame): string {
  return `unsent.${view.variant}`;
}

export function saveUnsent(game: DailyGame, moves: readonly Move[]): void {
  if (moves.length === 0) removeStored(keyOf(game));
  else writeStored(keyOf(game), { gameId: game.id, after: game.version, moves });
}

export function loadUnsent(game: DailyGame): Move[] {
  const unsent = readStored(keyOf(game), (data) => v.parse(UnsentSchema, data));
  if (unsent?.gameId !== game.id) return [];
  // One move at a time is under way, so at most one can have arrived without our hearing of it.
  const arrived = game.version - unsent.after;
  return arrived === 0 || arrived === 1 ? unsent.moves.slice(arrived) : [];
}
