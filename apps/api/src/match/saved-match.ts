// A match in its Durable Object's storage: one row, written whole with each change, and beside it
// the holes of a round that are over.
import { fromMatchRecord, toMatchRecord, type Match, type MatchRecord } from '@longrun/match';
import type { Result } from '@longrun/scoring';
import type { FairReview, Review } from '@longrun/solver';
import { newerData } from '../problem.ts';
import type { ChannelNews } from './channels.ts';
import { eraseTurns, readFormat1, type Format1Row } from './format-1.ts';
import { savePastHoles, withoutPastHoles, withPastHoles } from './past-holes.ts';
import type { Report } from './reports.ts';

const FORMAT = 2;
/** Only a round needs it, so code that knows no rounds still opens every other match. */
const ROUND_FORMAT = 3;
const MATCH = 'game';
const REVIEW = 'review';

export interface KeptReview extends Review {
  readonly fair: FairReview;
  readonly coach: Result;
}

export interface SavedMatch {
  readonly match: Match;
  /** Of the token that started a game under /v1/games. Only an anonymous game depends on it. */
  readonly tokenHash: string | null;
  /** What 0.1.0 promised to keep however long it lies idle. */
  readonly kept: 'always' | 'once-over' | null;
  /** What D1 has yet to hear, oldest first. */
  readonly reports: readonly Report[];
  /** Set once a Discord channel shows the match. Null while it has been told everything. */
  readonly channelNews?: ChannelNews | null | undefined;
}

interface Row extends Omit<SavedMatch, 'match'> {
  readonly format: number;
  readonly match: MatchRecord;
}

/** Keeps the replayed match in memory, so that a move replays nothing. */
export class MatchStore {
  readonly #storage: DurableObjectStorage;
  #saved: SavedMatch | undefined;
  #format = FORMAT;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  /** The match if it is in memory. Unlike `load`, this cannot fail. */
  get loaded(): SavedMatch | undefined {
    return this.#saved;
  }

  load(): SavedMatch | undefined {
    if (this.#saved) return this.#saved;
    const row = this.#storage.kv.get<Row | Format1Row>(MATCH);
    if (!row) return undefined;
    if (row.format > ROUND_FORMAT) throw newerData('This game');
    this.#format = row.format;
    if (!('match' in row)) return (this.#saved = readFormat1(row, this.#storage));
    const { tokenHash, kept, reports, channelNews } = row;
    const match = withPastHoles(this.#storage.kv, fromMatchRecord(row.match));
    return (this.#saved = { match, tokenHash, kept, reports, channelNews });
  }

  /** Writes made with no `await` between them are stored together or not at all. */
  save(saved: SavedMatch): SavedMatch {
    const { kv } = this.#storage;
    const format = saved.match.kind === 'round' ? ROUND_FORMAT : FORMAT;
    kv.put(MATCH, { format, ...saved, match: withoutPastHoles(toMatchRecord(saved.match)) });
    savePastHoles(kv, this.#saved?.match, saved.match);
    if (this.#format < FORMAT) eraseTurns(this.#storage);
    this.#format = format;
    return (this.#saved = saved);
  }

  /** The review of the game that ended at this version, if it has been worked out. */
  loadReview(version: number): KeptReview | null {
    const kept = this.#storage.kv.get<{ version: number; review: KeptReview }>(REVIEW);
    return kept?.version === version ? kept.review : null;
  }

  saveReview(version: number, review: KeptReview): void {
    this.#storage.kv.put(REVIEW, { version, review });
  }

  /** The alarm goes too. */
  async erase(): Promise<void> {
    this.#saved = undefined;
    await this.#storage.deleteAll();
  }
}
