import { fromRecord, play, toRecord, view, type GameRecord, type Move } from '@longrun/engine';
import { dailyClosesAt } from '@longrun/solver';
import { Alarmed } from '../alarmed.ts';
import { database } from '../database.ts';
import { outcomeOf, Problem, type Outcome } from '../problem.ts';
import { checkOwner, checkSecrecyOver, unknownGame } from './access.ts';
import { enterResult, forgetGames } from '../player/ledger.ts';
import { parseMoves, playMoves, playWithoutPeeking } from './moves.ts';
import { GameStore, type Opening, type SavedGame } from './saved-game.ts';
import { finalResult, isOpenDaily, stateOf, type GameState, type MovedState } from './state.ts';

const IDLE_MS = 30 * 86_400_000;
/** How long the last move's answer waits for D1, so that the next request sees the result. */
const REPORT_WAIT_MS = 2000;
const ENTRY_WAIT_MS = 60_000;

/** When an unfinished game is resigned, if it is a daily, or else erased. */
function deadline({ daily, lastTurn }: SavedGame): number {
  return daily ? dailyClosesAt(daily.date) : lastTurn.at + IDLE_MS;
}

function isRepeat({ game, lastTurn }: SavedGame, version: number, moves: readonly Move[]): boolean {
  return version + moves.length === game.moves.length && moves.join() === lastTurn.moves.join();
}

/**
 * Holds one game. Nothing is awaited between reading the game and writing a move, so requests take
 * their turns whole, and the platform holds back each answer until its write is on disk.
 */
export class Referee extends Alarmed {
  protected store = new GameStore(this.ctx.storage);

  async begin(opening: Opening): Promise<GameState> {
    const now = Date.now();
    const saved = this.store.create(opening, now);
    // A deal with no move at all is over at once. Its report waits until D1 has heard of the game.
    await this.wakeAt(saved.over ? now + ENTRY_WAIT_MS : deadline(saved));
    return stateOf(saved, now);
  }

  watch(tokenHash: string | null): Promise<Outcome<GameState>> {
    return this.#withGame((saved, now) => {
      if (isOpenDaily(saved, now)) checkOwner(saved, tokenHash);
      return stateOf(saved, now);
    });
  }

  move(
    tokenHash: string | null,
    version: number,
    typed: readonly string[],
  ): Promise<Outcome<MovedState>> {
    return this.#withGame(async (saved, now) => {
      checkOwner(saved, tokenHash);
      const moves = parseMoves(typed);
      if (isRepeat(saved, version, moves)) {
        const before = fromRecord({ ...saved.record, moves: saved.game.moves.slice(0, version) });
        return { ...stateOf(saved, now), events: saved.game.events.slice(before.events.length) };
      }
      if (saved.daily && !isOpenDaily(saved, now)) {
        throw new Problem('daily-closed', 'This daily has closed.', stateOf(saved, now));
      }
      if (version !== saved.game.moves.length) {
        const detail = `The game is at version ${saved.game.moves.length}, not ${version}.`;
        throw new Problem('stale-version', detail, stateOf(saved, now));
      }
      const game = (saved.daily ? playWithoutPeeking : playMoves)(saved.game, moves);
      const after = this.store.addTurn(saved, game, now);
      if (after.over && after.playerId !== null) await this.#reportNow();
      return { ...stateOf(after, now), events: game.events.slice(saved.game.events.length) };
    });
  }

  /** A hint keeps a player's game from setting a record, so only that player may ask for one. */
  stateForHint(tokenHash: string | null): Promise<Outcome<GameState>> {
    return this.#withGame((saved, now) => {
      checkSecrecyOver(saved, now, 'hints');
      if (saved.playerId !== null && !saved.over) {
        checkOwner(saved, tokenHash);
        this.store.mark('helped');
      }
      return stateOf(saved, now);
    });
  }

  recordForReview(): Promise<Outcome<GameRecord>> {
    return this.#withGame((saved, now) => {
      checkSecrecyOver(saved, now, 'review');
      if (saved.over) return toRecord(saved.game);
      throw new Problem(
        'game-not-over',
        'A game is reviewed once it is over. Finish or resign it.',
      );
    });
  }

  async forget(playerIds: readonly string[]): Promise<void> {
    if (playerIds.includes(this.store.load()?.playerId ?? '')) await this.store.erase();
  }

  async erase(): Promise<void> {
    // Loading refuses a game of a newer format, which is then left as it is.
    if (this.store.load()) await this.store.erase();
  }

  protected async doDueWork(): Promise<void> {
    const saved = this.#present(Date.now());
    if (!saved) return;
    if (saved.over) {
      await this.#report(saved);
    } else if (Date.now() < deadline(saved)) {
      // Moves leave the alarm alone, as setting it would cost a second row each.
      await this.wakeAt(deadline(saved));
    } else {
      if (saved.playerId !== null) await forgetGames(await database(this.env), [saved.id]);
      await this.store.erase();
    }
  }

  protected dueSince(): number {
    const saved = this.store.loaded;
    if (!saved) return 0;
    return saved.over ? saved.lastTurn.at : deadline(saved);
  }

  /** Closing goes by the clock and not by the alarm, which may be late. */
  #present(now: number): SavedGame | undefined {
    const saved = this.store.load();
    if (!saved?.daily || saved.over || now < deadline(saved)) return saved;
    return this.store.addTurn(saved, play(saved.game, 'resign'), deadline(saved));
  }

  #withGame<Value>(
    work: (saved: SavedGame, now: number) => Value | Promise<Value>,
  ): Promise<Outcome<Value>> {
    return outcomeOf(() => {
      const now = Date.now();
      const saved = this.#present(now);
      if (!saved || (!saved.over && now >= deadline(saved))) throw unknownGame();
      return work(saved, now);
    });
  }

  /** The alarm is stored with the last move, so the result arrives even if this attempt is cut off. */
  async #reportNow(): Promise<void> {
    await this.wakeSoon();
    let timer = null;
    const tooLong = new Promise((resolve) => (timer = setTimeout(resolve, REPORT_WAIT_MS)));
    await Promise.race([this.alarm(), tooLong]);
    clearTimeout(timer);
  }

  async #report(saved: SavedGame): Promise<void> {
    if (saved.playerId === null || saved.reported) return;
    const { id, game, helped, lastTurn } = saved;
    const { variant, jokers, undo } = game.setup;
    const result = {
      variant,
      jokers,
      undo,
      helped,
      longestRun: view(game).longestRun,
      ...finalResult(saved),
    };
    const entry = { id, result, finishedAt: lastTurn.at, record: toRecord(game) };
    if (await enterResult(await database(this.env), entry)) this.store.mark('reported');
    else await this.store.erase();
  }
}
