import { fromRecord, toRecord, type GameEvent, type GameRecord, type View } from '@longrun/engine';
import { apply, countVersion, findVisiblePlay, isFinished, isRace } from '@longrun/match';
import { openRematch, viewMatch, viewPlay } from '@longrun/match';
import type { Action, Actor, Daily, Match, MatchView, Play, Solo, Step } from '@longrun/match';
import type { RoundKey } from '@longrun/match';
import type { Env } from '../env.ts';
import { catchRefusal, unwrapOutcome, type Outcome, type Problem } from '../problem.ts';
import { ANONYMOUS, findActor, WATCHER, type Caller } from './access.ts';
import { findReferee, unknownGame, unknownMatch } from './address.ts';
import { readFormat1, type Opening } from './format-1.ts';
import { refuseGameMove, viewGame, type GameState, type MovedState } from './game-state.ts';
import { MatchKeeper } from './keeper.ts';
import { refuseAction } from './refusals.ts';
import { nameGame } from './reports.ts';
import type { KeptReview } from './saved-match.ts';
import { checkDailyClosed, checkMayWatch, findHoleRecord, findReviewable } from './visit.ts';
import { refuseVisitor, type Visit } from './visit.ts';
import { addWatcher, answerPings, checkRoomToWatch, ignoreMessage } from './watchers.ts';

export interface ChangedMatch extends MatchView {
  /** What the caller's moves did. */
  readonly events: readonly GameEvent[];
}

export interface Reviewable {
  readonly version: number;
  readonly record: GameRecord;
  readonly review: KeptReview | null;
}

function listMoveEvents({ events }: Step): GameEvent[] {
  return events.flatMap((event) => (event.type === 'moved' ? event.events : []));
}

/** The one referee: every game of every client is a match in an object of this class. */
export class Referee extends MatchKeeper {
  constructor(state: DurableObjectState, env: Env) {
    super(state, env);
    answerPings(state);
  }

  /** Null if the player has been erased, or has this daily or weekly already. Opening again changes nothing. */
  open(step: Step, caller: Caller): Promise<Outcome<MatchView | null>> {
    return catchRefusal(async () => {
      if (!this.store.load()) this.create(step, { tokenHash: caller.tokenHash, kept: null });
      await this.reporter.send();
      const saved = this.store.load();
      return saved ? viewMatch(saved.match, findActor(saved, caller), Date.now()) : null;
    });
  }

  /** Takes in a board of the 0.1.0 bot, unless it is here already. Its past results come separately. */
  async restore(match: Solo | Daily | Extract<Match, { kind: 'table' }>): Promise<void> {
    const { play } = match;
    const people = isFinished(play) ? [] : 'player' in match ? [match.player] : match.seats;
    const events = people.map(({ id }) => ({ type: 'entered' as const, playerId: id, play }));
    if (!this.store.load()) this.create({ match, events }, { tokenHash: null, kept: 'always' });
    await this.reporter.send();
  }

  read(caller: Caller): Promise<Outcome<MatchView>> {
    return this.#visit(caller, unknownMatch, (visit) => {
      checkMayWatch(visit);
      return viewMatch(visit.match, visit.actor, visit.now);
    });
  }

  act(caller: Caller, action: Action): Promise<Outcome<ChangedMatch>> {
    return this.#visit(caller, unknownMatch, async (visit) => {
      const step = this.#apply(visit, action);
      await this.#reportOn(step);
      const match = this.store.loaded?.match ?? step.match;
      return { ...viewMatch(match, visit.actor, Date.now()), events: listMoveEvents(step) };
    });
  }

  /** Whoever asks first chooses the id and the deal. The others are given the same race. */
  rematch(
    caller: Caller,
    id: string,
    cards: GameRecord | RoundKey,
  ): Promise<Outcome<MatchView | null>> {
    return this.#visit(caller, unknownMatch, async (visit) => {
      const { match } = this.#apply(visit, { type: 'rematch', id });
      if (!isRace(match) || match.rematch === null || !visit.actor) return null;
      const dealt = 'course' in cards ? cards : fromRecord(cards);
      const step = openRematch(match, match.rematch, visit.actor, dealt, visit.now);
      const opened = await findReferee(this.env, match.rematch).open(step, caller);
      return unwrapOutcome(opened);
    });
  }

  /** A hint keeps a player's game from setting a record, so only that player may ask for one. */
  viewForHint(caller: Caller, asGame: boolean): Promise<Outcome<{ version: number; view: View }>> {
    return this.#visit(caller, asGame ? unknownGame : unknownMatch, (visit) => {
      const { match, actor, now } = visit;
      if (asGame && !('player' in match)) throw unknownGame();
      checkDailyClosed(visit, 'hints');
      const free =
        'player' in match && (match.player.id === ANONYMOUS.id || isFinished(match.play));
      if (!free && asGame && viewMatch(match, actor, now).you === null) throw refuseVisitor(visit);
      if (!free) this.#apply(visit, { type: 'hint' });
      return viewPlay(match, findVisiblePlay(match, actor, now) as Play, now);
    });
  }

  findReview(caller: Caller, asGame: boolean, hole?: number): Promise<Outcome<Reviewable>> {
    return this.#visit(caller, asGame ? unknownGame : unknownMatch, (visit) => {
      if (asGame && !('player' in visit.match)) throw unknownGame();
      const play = findReviewable(visit);
      const version = countVersion(play);
      if (visit.match.kind === 'round' || hole !== undefined)
        return { version, record: findHoleRecord(visit, hole), review: null };
      return { version, record: toRecord(play.game), review: this.store.loadReview(version) };
    });
  }

  /** Keeps a review, and tells D1 the share of par that it found. A race's games are not kept. */
  keepReview(
    caller: Caller,
    version: number,
    review: KeptReview,
    share: number | null,
  ): Promise<Outcome<void>> {
    return this.#visit(caller, unknownMatch, async ({ saved, match, actor, now }) => {
      const play = findVisiblePlay(match, actor, now);
      if (!play || countVersion(play) !== version || match.kind === 'round') return;
      if (match.kind !== 'race') this.store.saveReview(version, review);
      const player =
        match.kind === 'race'
          ? match.seats.find((seat) => seat.play === play)
          : match.kind === 'solo' && match.player;
      if (!player || player.id === ANONYMOUS.id || share === null) return;
      const id = nameGame(match, play, player.id);
      this.addReport(saved, { type: 'reviewed', id, playerId: player.id, shareOfPar: share });
      await this.reporter.sendBriefly();
    });
  }

  checkWatchable(): Promise<Outcome<void>> {
    return this.#visit(WATCHER, unknownMatch, (visit) => {
      checkMayWatch(visit);
      checkRoomToWatch(this.ctx);
    });
  }

  /** Only a WebSocket comes this way, and only after `checkWatchable`. */
  override fetch(): Response {
    const saved = this.loadCurrent(Date.now());
    return saved ? addWatcher(this.ctx, saved.match) : new Response(null, { status: 404 });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    ignoreMessage(socket, message);
  }

  /** Nothing else answers a client's close of a hibernating socket, and the client waits for that. */
  override webSocketClose(socket: WebSocket): void {
    socket.close();
  }

  // `watch`, `move` and `begin` take what a Worker of 0.1.0 sends, and a 0.1.0 object takes what
  // is sent to the first two, since both may run for minutes after a deployment.

  watch(tokenHash: string | null, player?: Actor | null): Promise<Outcome<GameState>> {
    return this.#visitGame({ tokenHash, player }, (visit) => {
      checkMayWatch(visit);
      return viewGame(visit.match, visit.now);
    });
  }

  move(
    tokenHash: string | null,
    version: number,
    moves: readonly string[],
    player?: Actor | null,
  ): Promise<Outcome<MovedState>> {
    return this.#visitGame({ tokenHash, player }, async (visit) => {
      const { saved, match, caller, actor, now } = visit;
      if (!actor) throw refuseVisitor(visit);
      const step = apply(match, actor, { type: 'move', version, moves }, now);
      if ('refusal' in step) throw refuseGameMove(step.refusal, match, { ...caller, version }, now);
      this.commit(saved, step);
      await this.reporter.sendBriefly();
      return { ...viewGame(step.match as Solo | Daily, now), events: listMoveEvents(step) };
    });
  }

  begin(opening: Opening): GameState {
    const now = Date.now();
    const wrapper = { ...opening, format: 1, startedAt: now, helped: false, reported: false };
    const { match, ...terms } = readFormat1(wrapper, this.ctx.storage);
    this.create({ match, events: [] }, terms);
    return viewGame(match as Solo | Daily, now);
  }

  /** A move that D1 need not hear of does not wait behind the reports of others. */
  async #reportOn({ events }: Step): Promise<void> {
    if (events.some(({ type }) => type !== 'moved')) await this.reporter.sendBriefly();
  }

  #apply(visit: Visit, action: Action): Step {
    const { saved, match, actor, now } = visit;
    if (!actor) throw refuseVisitor(visit);
    const step = apply(match, actor, action, now);
    if ('refusal' in step) {
      checkMayWatch(visit);
      throw refuseAction(step.refusal, viewMatch(match, actor, now));
    }
    this.commit(saved, step, actor);
    return step;
  }

  #visit<Value>(
    caller: Caller,
    unknown: () => Problem,
    work: (visit: Visit) => Value | Promise<Value>,
  ): Promise<Outcome<Value>> {
    return catchRefusal(() => {
      const now = Date.now();
      const saved = this.loadCurrent(now);
      if (!saved) throw unknown();
      return work({ saved, match: saved.match, caller, actor: findActor(saved, caller), now });
    });
  }

  #visitGame<Value>(
    caller: Caller,
    work: (visit: Visit<Solo | Daily>) => Value | Promise<Value>,
  ): Promise<Outcome<Value>> {
    return this.#visit(caller, unknownGame, ({ match, ...visit }) => {
      if (!('player' in match)) throw unknownGame();
      return work({ ...visit, match });
    });
  }
}
