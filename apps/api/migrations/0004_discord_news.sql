-- What the bot says without being asked. Each statement is safe to repeat.

-- The message that shows a table or a race to a channel. `due` is 1 when the turn may have passed,
-- and 2 when the message must be drawn again too. `turn` names the last turn that was told.
CREATE TABLE IF NOT EXISTS discord_posts (
  match_id TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  server_id TEXT,
  application_id TEXT NOT NULL,
  site TEXT NOT NULL,
  message_id TEXT,
  token TEXT NOT NULL,
  token_at INTEGER NOT NULL,
  due INTEGER NOT NULL DEFAULT 0,
  changed_at INTEGER NOT NULL,
  turn TEXT,
  ping_id TEXT,
  ping_token TEXT,
  ping_token_at INTEGER,
  PRIMARY KEY (match_id, channel_id)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS due_posts ON discord_posts (changed_at) WHERE due > 0;
CREATE INDEX IF NOT EXISTS posts_by_change ON discord_posts (changed_at);

-- Those who want no ping when it is their turn.
CREATE TABLE IF NOT EXISTS discord_quiet_users (
  user_id TEXT PRIMARY KEY REFERENCES discord_users (user_id) ON DELETE CASCADE
) WITHOUT ROWID;

-- `posted_date` is the last daily that has been dealt with, whether or not anybody had played it.
CREATE TABLE IF NOT EXISTS discord_daily_channels (
  server_id TEXT PRIMARY KEY,
  channel_id TEXT NOT NULL,
  posted_date TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS channels_by_date ON discord_daily_channels (posted_date);

UPDATE schema_version SET version = 4 WHERE version < 4;
