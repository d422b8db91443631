import { isOver, toRecord, view, type Game, type GameRecord } from '@longrun/engine';
import { score, type Result } from '@longrun/scoring';
import { addPastScores, listResults } from './holes.ts';
import { isRace } from './match.ts';
import type { Match, Race, RaceSeat, Seat, Strength, Table } from './match.ts';
import { isInServer, type Actor, type DiscordUser } from './person.ts';
import { findPlaces } from './places.ts';
import { countVersion } from './play.ts';
import { findRacePlaces } from './race-clock.ts';
import { countHole } from './round-view.ts';
import { findHost } from './seats.ts';

export interface SeatView {
  readonly seat: number;
  readonly name: string;
  readonly host: boolean;
  readonly present: boolean;
  readonly cardsLeft: number;
  /** At a table, this player's part of the score. In a round, of all holes up to the one in play. */
  readonly score: number;
  /** How many moves the seat's game has had. */
  readonly moves: number;
  readonly finished: boolean;
  /** Once the match is over. Equal results share a place. */
  readonly place: number | null;
  /** Only for the bot, in the server where this player sat down. */
  readonly discord?: Omit<DiscordUser, 'serverId'>;
  /** In a race: the coach's strength, if this seat is the coach's. */
  readonly coach?: Strength | null;
  /** In a race: first places in its series of rematches, this race included. */
  readonly wins?: number;
  /** In a race that is over: the whole game, and in a live one the time that it took. */
  readonly record?: GameRecord;
  readonly seconds?: number;
  /** In a round: the hole in play, from 1, and the results of those that are over. */
  readonly hole?: number;
  readonly results?: readonly Result[];
  /** In place of `record`, once a round's deals are no secret. */
  readonly records?: readonly GameRecord[];
}

type Progress = Pick<SeatView, 'cardsLeft' | 'score' | 'moves' | 'finished'>;

/** Games never change, and nine of a race's ten are the same from one view to the next. */
const progressByGame = new WeakMap<Game, Progress>();

function measureProgress(game: Game): Progress {
  const known = progressByGame.get(game);
  if (known) return known;
  const { cardsLeft, status } = view(game);
  const progress = {
    cardsLeft,
    score: score(game).total,
    moves: game.moves.length,
    finished: isOver(status),
  };
  progressByGame.set(game, progress);
  return progress;
}

function viewPerson(
  seat: Seat,
  host: boolean,
  viewer: Actor | null,
): Omit<SeatView, keyof Progress | 'place'> {
  const { number, name, present, discord } = seat;
  const asker = viewer?.discord;
  const known =
    discord && asker && (discord.userId === asker.userId || isInServer(discord, asker.serverId));
  const inDiscord = known && { discord: { userId: discord.userId, name: discord.name } };
  return { seat: number, name, host, present, ...inDiscord };
}

function viewTableSeats(table: Table, viewer: Actor | null): SeatView[] {
  const progress = measureProgress(table.play.game);
  const places = findPlaces(table.seats, (a, b) => a.points - b.points);
  return table.seats.map((seat, index) => ({
    ...viewPerson(seat, seat === findHost(table), viewer),
    ...progress,
    score: seat.points,
    place: (progress.finished && places[index]) || null,
  }));
}

function viewHoles(seat: RaceSeat, secret: boolean): Partial<SeatView> {
  const { past = [], play } = seat;
  return {
    score: addPastScores(seat) + measureProgress(play.game).score,
    moves: countVersion(play),
    hole: countHole(seat),
    results: listResults(seat),
    ...(!secret && { records: [...past.map(({ record }) => record), toRecord(play.game)] }),
  };
}

function viewRaceSeats(race: Race, viewer: Actor | null, secret: boolean): SeatView[] {
  const places = race.over ? findRacePlaces(race) : [];
  return race.seats.map((seat, index) => {
    const { game, lastTurn } = seat.play;
    const seconds = (lastTurn.at - (race.startsAt ?? 0)) / 1000;
    return {
      ...viewPerson(seat, seat === findHost(race), viewer),
      ...measureProgress(game),
      place: places[index] ?? null,
      coach: seat.coach,
      wins: seat.wins + Number(places[index] === 1),
      ...(race.kind === 'round' ? viewHoles(seat, secret) : !secret && { record: toRecord(game) }),
      ...(race.over && race.pace === 'live' && { seconds }),
    };
  });
}

export function viewSeats(match: Match, viewer: Actor | null, secret: boolean): SeatView[] {
  if (match.kind === 'table') return viewTableSeats(match, viewer);
  if (isRace(match)) return viewRaceSeats(match, viewer, secret);
  const progress = measureProgress(match.play.game);
  const seat = { ...match.player, number: 1, present: true };
  return [{ ...viewPerson(seat, true, viewer), ...progress, place: progress.finished ? 1 : null }];
}
