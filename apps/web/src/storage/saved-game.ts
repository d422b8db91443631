// A game in hand has a localStorage key of its own, written in the same tick as each move. It keeps
// the key until its result is safely in the history, so closing the tab loses nothing.
import { fromRecord, randomDeal, toRecord, type Game, type VariantId } from '@longrun/engine';
import { beginAttempt, type Attempt } from '@longrun/match';
import * as v from 'valibot';
import {
  onStoredElsewhere,
  readStored,
  removeStored,
  listStoredKeys,
  writeStored,
} from './local.ts';
import { CountSchema, TimeSchema, VariantSchema } from './schemas.ts';
import { chooseVersion } from './versions.ts';

export interface SavedGame extends Attempt {
  readonly id: string;
  readonly seconds: number;
  /** The time of the last move, which for a finished game is its end. */
  readonly playedAt: number;
  /** The variant in which the player had seen these cards before. */
  readonly seenIn?: VariantId;
  /** Its result and share of par are in the history. */
  readonly archived?: boolean;
}

const START = 'game.';
const SHOWN = 'shown';

const SavedSchema = v.object({
  record: v.unknown(),
  fresh: v.boolean(),
  helped: v.boolean(),
  seconds: CountSchema,
  playedAt: TimeSchema,
  seenIn: v.optional(VariantSchema),
  archived: v.optional(v.boolean()),
});
const ShownSchema = v.object({ id: v.string(), at: TimeSchema });

export function toSavedGame(attempt: Attempt): SavedGame {
  return { ...attempt, id: randomDeal().toString(36), seconds: 0, playedAt: Date.now() };
}

/** `fresh` is false where the caller knows that the player has seen the cards. */
export function beginSavedGame(game: Game, fresh: boolean): SavedGame {
  return toSavedGame(beginAttempt(game, !fresh));
}

export function loadGame(id: string): SavedGame | null {
  return readStored(START + id, (data) => {
    const { record, ...known } = v.parse(SavedSchema, data);
    return { id, game: fromRecord(record), ...known };
  });
}

/** The one last seen, by being shown or played, comes first. */
export function loadGames(): SavedGame[] {
  const shown = readStored(SHOWN, (data) => v.parse(ShownSchema, data));
  const lastSeen = ({ id, playedAt }: SavedGame): number =>
    Math.max(playedAt, id === shown?.id ? shown.at : 0);
  return listStoredKeys(START)
    .flatMap((key) => loadGame(key.slice(START.length)) ?? [])
    .sort((a, b) => lastSeen(b) - lastSeen(a));
}

export function saveGame({ id, game, ...known }: SavedGame): void {
  writeStored(START + id, { record: toRecord(game), ...known }, chooseVersion([game.setup]));
}

export function noteGameShown(id: string): void {
  // A moment ahead, so that it outranks a game that was left in the same millisecond.
  writeStored(SHOWN, { id, at: Date.now() + 1 });
}

export function forgetGame(id: string): void {
  removeStored(START + id);
}

export function onGameSavedElsewhere(listener: () => void): void {
  onStoredElsewhere((key) => {
    if (key.startsWith(START)) listener();
  });
}
