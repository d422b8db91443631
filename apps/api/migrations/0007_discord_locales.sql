-- The language of what the bot says without being asked, as Discord's code, such as pt-BR. A post
-- or a daily channel without a row is in English. Each statement is safe to repeat.

CREATE TABLE IF NOT EXISTS discord_post_locales (
  match_id TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  locale TEXT NOT NULL,
  PRIMARY KEY (match_id, channel_id),
  FOREIGN KEY (match_id, channel_id) REFERENCES discord_posts (match_id, channel_id) ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS discord_daily_locales (
  server_id TEXT PRIMARY KEY REFERENCES discord_daily_channels (server_id) ON DELETE CASCADE,
  locale TEXT NOT NULL
) WITHOUT ROWID;

UPDATE schema_version SET version = 7 WHERE version < 7;
