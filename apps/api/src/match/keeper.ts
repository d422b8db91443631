import { advance, apply, countVersion, erasePlayers, findNextChange, isRace } from '@longrun/match';
import { fromMatchRecord, toMatchRecord, type Actor, type Step } from '@longrun/match';
import { RetryingObject } from '../retrying-object.ts';
import { database } from '../database.ts';
import { logFailure } from '../log.ts';
import { forgetMatch } from '../player/ledger.ts';
import { addChange, findChange, tellChannels } from './channels.ts';
import { chooseCoachMove, findCoachTurn } from './coach.ts';
import { findExpiry } from './lifetime.ts';
import { HoleMarker } from './hole-marker.ts';
import { Reporter } from './reporter.ts';
import { listReports, type Report } from './reports.ts';
import { MatchStore, type SavedMatch } from './saved-match.ts';
import { dismissWatchers, tellWatchers } from './watchers.ts';

/**
 * Keeps one match: stores each change, tells watchers and D1, and wakes for deadlines. Nothing is
 * awaited between reading the match and writing it, so requests never interleave, and the
 * platform holds back each answer until its write is on disk.
 */
export abstract class MatchKeeper extends RetryingObject {
  store = new MatchStore(this.ctx.storage);
  protected readonly reporter: Reporter = new Reporter(this.env, this);
  readonly #holeMarker: HoleMarker = new HoleMarker(this.env, {
    load: () => this.store.load()?.match,
    commit: (step) => this.store.loaded && this.commit(this.store.loaded, step),
  });

  /** The match as it now stands. Deadlines go by the clock and not by the alarm, which may be late. */
  protected loadCurrent(now: number): SavedMatch | undefined {
    const stored = this.store.load();
    const saved = stored && this.commit(stored, advance(stored.match, now));
    return saved && now < (findExpiry(saved) ?? Infinity) ? saved : undefined;
  }

  protected create(step: Step, terms: Pick<SavedMatch, 'tokenHash' | 'kept'>): SavedMatch {
    // RPC copied the match, and the engine rechecks copied house rules at every use.
    // Rebuilding it once avoids that.
    const match = fromMatchRecord(toMatchRecord(step.match));
    return this.#save(undefined, { match, ...terms, reports: listReports(step) });
  }

  protected commit(before: SavedMatch, step: Step, actor?: Actor): SavedMatch {
    const { match } = step;
    if (match === before.match) return before;
    const reports = [...before.reports, ...listReports(step)];
    const earlier = before.channelNews;
    const change = earlier === undefined ? null : findChange(before.match, match, actor);
    const channelNews = change ? addChange(earlier ?? null, change, match) : earlier;
    const saved = this.#save(before, { ...before, match, reports, channelNews });
    tellWatchers(this.ctx, match);
    return saved;
  }

  protected addReport(before: SavedMatch, report: Report): void {
    this.#save(before, { ...before, reports: [...before.reports, report] });
  }

  #findNextWakeTime(saved: SavedMatch): number {
    const { match } = saved;
    const times = [
      findNextChange(match),
      findCoachTurn(match)?.at,
      this.#holeMarker.findDue(match),
      findExpiry(saved),
      saved.channelNews?.dueAt,
    ];
    return Math.min(...times.map((time) => time ?? Infinity));
  }

  /** The alarm is only ever brought forward here, as setting it costs a second row. */
  #save(before: SavedMatch | undefined, after: SavedMatch): SavedMatch {
    const reporting = after.reports.length > 0;
    const due = Math.min(
      this.#findNextWakeTime(after),
      reporting ? this.findRetryTime(after) : Infinity,
    );
    const sooner = !before || this.#findNextWakeTime(after) < this.#findNextWakeTime(before);
    if (due < Infinity && (sooner || after.reports.length > before.reports.length)) {
      void this.wakeAt(due);
    }
    return this.store.save(after);
  }

  protected findRetryTime({ match }: SavedMatch): number {
    return this.retryAt(match.changedAt);
  }

  /** Erases these players. A game of their own is deleted; a table or a race goes on without them. */
  async forget(playerIds: readonly string[]): Promise<void> {
    // Loading refuses a match of a newer format, which is then left as it is.
    const saved = this.store.load();
    if (!saved) return;
    const step = erasePlayers(saved.match, playerIds, Date.now());
    if (!step) return this.erase();
    const reports = saved.reports.filter(({ playerId }) => !playerIds.includes(playerId));
    this.commit({ ...saved, reports }, step);
  }

  /** Called once a Discord channel shows the match. It is updated at once, in case the match changed meanwhile. */
  followInDiscord(): void {
    const saved = this.store.load();
    if (!saved || saved.channelNews !== undefined) return;
    const change = isRace(saved.match) ? 'redraw' : 'turn';
    this.#save(saved, { ...saved, channelNews: addChange(null, change, saved.match) });
  }

  async erase(): Promise<void> {
    if (!this.store.load()) return;
    dismissWatchers(this.ctx);
    await this.store.erase();
  }

  protected async doDueWork(): Promise<void> {
    if (this.loadCurrent(Date.now())) await this.#moveCoach();
    // Alarms run one at a time, so a D1 that hangs would hold up the countdown and the coach.
    await this.reporter.sendBriefly();
    await this.#tellChannels();
    const saved = this.store.load();
    if (!saved) return;
    const reporting = saved.reports.length > 0;
    const expired = Date.now() >= (findExpiry(saved) ?? Infinity);
    if (expired && !reporting) {
      await forgetMatch(await database(this.env), saved.match.id);
      return this.erase();
    }
    this.#holeMarker.begin(this.findRetryTime(saved));
    const retry = reporting ? this.findRetryTime(saved) : Infinity;
    const due = expired ? retry : Math.min(this.#findNextWakeTime(saved), retry);
    if (due < Infinity) await this.wakeAt(due);
  }

  protected dueSince(): number {
    return this.store.loaded?.match.changedAt ?? 0;
  }

  async #tellChannels(): Promise<void> {
    const saved = this.store.loaded;
    const news = saved?.channelNews;
    if (!news || news.dueAt > Date.now()) return;
    const told = await tellChannels(this.env, saved.match, news.change).catch((error: unknown) => {
      logFailure({ code: 'alarm-failed' }, error);
      return false;
    });
    const present = this.store.loaded;
    if (!present) return;
    // A change that came meanwhile was added to this news, and has not been told.
    const change = present.channelNews?.change ?? news.change;
    const again = told
      ? addChange(null, change, present.match)
      : { change, dueAt: this.findRetryTime(present) };
    this.store.save({
      ...present,
      channelNews: told && present.channelNews === news ? null : again,
    });
  }

  async #moveCoach(): Promise<void> {
    const turn = this.store.loaded && findCoachTurn(this.store.loaded.match);
    if (!turn || turn.at > Date.now()) return;
    const moves = [await chooseCoachMove(this.env, turn)];
    const saved = this.loadCurrent(Date.now());
    const action = { type: 'move', version: countVersion(turn.seat.play), moves } as const;
    const step = saved && apply(saved.match, turn.seat, action, Date.now());
    if (step && 'match' in step) this.commit(saved, step);
  }
}
