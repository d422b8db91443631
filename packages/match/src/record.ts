// A match as plain JSON: each game is its record, and all else is as it is.
import { fromRecord, toRecord, type Game, type GameRecord } from '@longrun/engine';
import type { Match } from './match.ts';

type Recorded<Value> = Value extends Game
  ? GameRecord
  : Value extends object
    ? { readonly [Key in keyof Value]: Recorded<Value[Key]> }
    : Value;

export type MatchRecord = Recorded<Match>;

type Holder<Held> =
  | { readonly play: { readonly game: Held } }
  | {
      readonly opening: Held;
      readonly seats: readonly { readonly play: { readonly game: Held } }[];
    };

function mapGames<From>(holder: Holder<From>, change: (game: From) => unknown): unknown {
  if ('play' in holder)
    return { ...holder, play: { ...holder.play, game: change(holder.play.game) } };
  const seats = holder.seats.map((seat) => mapGames(seat, change));
  return { ...holder, opening: change(holder.opening), seats };
}

export function toMatchRecord(match: Match): MatchRecord {
  return mapGames(match, toRecord) as MatchRecord;
}

export function fromMatchRecord(record: MatchRecord): Match {
  return mapGames(record, fromRecord) as Match;
}
