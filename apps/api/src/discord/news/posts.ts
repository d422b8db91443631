// The messages that show tables and races to channels, and what each has yet to be told.
import type { MatchNews, MatchOutcome, Post } from '@longrun/discord';
import type { Actor, MatchView } from '@longrun/match';
import { transact } from '../../database.ts';
import { logFailure } from '../../log.ts';

/** Discord honours an interaction's token for 15 minutes. */
const TOKEN_LIFE_MS = 14 * 60_000;
const IDLE_MS = 30 * 86_400_000;
const ACTIVE_MS = 15 * 60_000;
/** Within the 50 subrequests of the free plan. */
const POSTS_AT_ONCE = 8;
const DUE = { turn: 1, redraw: 2 } as const;

export type Change = keyof typeof DUE;

/** The match as someone may see it, or null if it has gone. */
export type MatchReader = (id: string, viewer: Actor) => Promise<MatchView | null>;

interface Row {
  readonly match_id: string;
  readonly channel_id: string;
  readonly server_id: string | null;
  readonly application_id: string;
  readonly site: string;
  readonly locale: string | null;
  readonly message_id: string | null;
  readonly token: string;
  readonly token_at: number;
  readonly due: number;
  readonly turn: string | null;
  readonly ping_id: string | null;
  readonly ping_token: string | null;
  readonly ping_token_at: number | null;
}

const THIS_POST = 'match_id = ?1 AND channel_id = ?2';
const DUE_POSTS = `SELECT match_id, channel_id FROM discord_posts
  WHERE due > 0 AND (?1 IS NULL OR match_id = ?1) ORDER BY changed_at LIMIT ${POSTS_AT_ONCE}`;

export async function keepPost(
  db: D1Database,
  matchId: string,
  serverId: string | null,
  post: Post,
): Promise<void> {
  const { channelId, applicationId, site, messageId, token, locale } = post;
  const statements = [
    `DELETE FROM discord_posts WHERE changed_at < ?8 - ${IDLE_MS}`,
    // A message shows one match, and a rematch takes over that of its race.
    'DELETE FROM discord_posts WHERE channel_id = ?2 AND message_id = ?6 AND match_id <> ?1',
    `INSERT INTO discord_posts (match_id, channel_id, server_id, application_id, site, message_id, token, token_at, changed_at)
     VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?8)
     ON CONFLICT DO UPDATE SET site = ?5, message_id = ?6, token = ?7, token_at = ?8, changed_at = ?8`,
    `INSERT INTO discord_post_locales SELECT ?1, ?2, ?9 WHERE ?9 IS NOT NULL
     ON CONFLICT DO UPDATE SET locale = ?9 WHERE locale <> ?9`,
  ];
  await transact(
    db,
    statements,
    matchId,
    channelId,
    serverId,
    applicationId,
    site,
    messageId,
    token,
    Date.now(),
    locale,
  );
}

/** Tells whether any channel still shows the match. */
export async function markPostsDue(
  db: D1Database,
  matchId: string,
  change: Change,
): Promise<boolean> {
  // A press redraws the board in its own channel alone.
  const sql = `UPDATE discord_posts SET changed_at = ?3, due = max(due,
    iif((SELECT count(*) FROM discord_posts WHERE match_id = ?1) > 1, ${DUE.redraw}, ?2))
    WHERE match_id = ?1 RETURNING 1`;
  const [marked = []] = await transact(db, [sql], matchId, DUE[change], Date.now());
  return marked.length > 0;
}

/** Whether more news is likely soon, and so worth asking for often. */
export async function isAnyPostActive(db: D1Database): Promise<boolean> {
  const sql = 'SELECT 1 FROM discord_posts WHERE changed_at > ? LIMIT 1';
  return (
    (await db
      .prepare(sql)
      .bind(Date.now() - ACTIVE_MS)
      .first()) !== null
  );
}

/** A draw begins a turn, so the stock tells one player's turns apart. */
function nameTurn({ kind, status, turn, firstVersion = 0, view }: MatchView): string | null {
  if (kind !== 'table' || status !== 'playing' || !view) return null;
  return `${firstVersion} ${view.stock} ${turn ?? ''}`;
}

async function findUserToPing(db: D1Database, { seats, turn }: MatchView): Promise<string | null> {
  const userId = seats.find(({ seat }) => seat === turn)?.discord?.userId;
  if (!userId || seats.filter(({ present }) => present).length < 2) return null;
  const quiet = await db
    .prepare('SELECT 1 FROM discord_quiet_users WHERE user_id = ?')
    .bind(userId)
    .first();
  return quiet ? null : userId;
}

function keepIfAlive(token: string | null, since: number | null): string | null {
  return Date.now() - (since ?? 0) < TOKEN_LIFE_MS ? token : null;
}

async function writeNews(db: D1Database, row: Row, readMatch: MatchReader): Promise<MatchNews[]> {
  const key = [row.match_id, row.channel_id];
  const watcher = { id: '', name: '', discord: { userId: '', name: '', serverId: row.server_id } };
  const match = await readMatch(row.match_id, watcher);
  if (!match) {
    await settlePost(db, row.match_id, row.channel_id, { failure: 'gone' });
    return [];
  }
  const turn = nameTurn(match);
  const claim = `UPDATE discord_posts SET turn = ?3, ping_id = NULL, ping_token = NULL
    WHERE ${THIS_POST} AND turn IS NOT ?3 RETURNING 1`;
  const [claimed = []] = await transact(db, [claim], ...key, turn);
  const passed = claimed.length > 0;
  const post = {
    ...{ channelId: row.channel_id, applicationId: row.application_id, site: row.site },
    ...{ messageId: row.message_id, token: keepIfAlive(row.token, row.token_at) },
    locale: row.locale,
  };
  const oldPing = { messageId: row.ping_id, token: keepIfAlive(row.ping_token, row.ping_token_at) };
  const ping = passed && turn !== null ? await findUserToPing(db, match) : null;
  return [
    {
      match,
      post,
      redraw: row.due === DUE.redraw,
      ping,
      oldPing: passed && row.ping_id ? oldPing : null,
    },
  ];
}

/** Takes the news of one match, or of any. Nobody else is given it. What fails stays due. */
export async function claimMatchNews(
  db: D1Database,
  matchId: string | null,
  readMatch: MatchReader,
): Promise<MatchNews[]> {
  const due = `(match_id, channel_id) IN (${DUE_POSTS})`;
  const statements = [
    `SELECT * FROM discord_posts LEFT JOIN discord_post_locales USING (match_id, channel_id)
     WHERE ${due}`,
    `UPDATE discord_posts SET due = 0 WHERE ${due}`,
  ];
  const [rows = []] = await transact<Row>(db, statements, matchId);
  const news = rows.map((row) =>
    writeNews(db, row, readMatch).catch(async (error: unknown) => {
      await settlePost(db, row.match_id, row.channel_id, { failure: 'later' });
      // One match's news is asked for by its referee, which must know to try again.
      if (matchId !== null) throw error;
      logFailure({ code: 'news-failed' }, error);
      return [];
    }),
  );
  return (await Promise.all(news)).flat();
}

export async function settlePost(
  db: D1Database,
  matchId: string,
  channelId: string,
  outcome: MatchOutcome,
): Promise<void> {
  const { messageId = null, ping, failure } = outcome;
  const statements = [
    failure === 'gone' && `DELETE FROM discord_posts WHERE ${THIS_POST}`,
    failure === 'later' && `UPDATE discord_posts SET due = ${DUE.redraw} WHERE ${THIS_POST}`,
    messageId !== null &&
      `UPDATE discord_posts SET message_id = ?3 WHERE ${THIS_POST} AND message_id IS NULL`,
    ping &&
      `UPDATE discord_posts SET ping_id = ?4, ping_token = ?5, ping_token_at = token_at WHERE ${THIS_POST}`,
  ].filter((sql) => typeof sql === 'string');
  if (statements.length === 0) return;
  await transact(
    db,
    statements,
    matchId,
    channelId,
    messageId,
    ping?.messageId ?? null,
    ping?.token ?? null,
  );
}

export async function choosePings(db: D1Database, userId: string, on: boolean): Promise<void> {
  const sql = on
    ? 'DELETE FROM discord_quiet_users WHERE user_id = ?1'
    : 'INSERT OR IGNORE INTO discord_quiet_users VALUES (?1)';
  await transact(db, [sql], userId);
}
