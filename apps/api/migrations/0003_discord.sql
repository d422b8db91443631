-- What only Discord needs kept. Nothing here is written on a move, and each statement is safe to
-- repeat. Rows that name a user go with that user.

-- Where each board was last posted, for /solitaire resume. A table has no user.
CREATE TABLE IF NOT EXISTS discord_boards (
  match_id TEXT NOT NULL UNIQUE,
  user_id TEXT REFERENCES discord_users (user_id) ON DELETE CASCADE,
  channel_id TEXT NOT NULL,
  placed_at INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS boards_by_user ON discord_boards (user_id, channel_id);

CREATE TABLE IF NOT EXISTS discord_shares (
  user_id TEXT NOT NULL REFERENCES discord_users (user_id) ON DELETE CASCADE,
  match_id TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  PRIMARY KEY (user_id, match_id, channel_id)
) WITHOUT ROWID;

-- The interaction token that can edit a board, while its player is asked whether to end the game.
CREATE TABLE IF NOT EXISTS discord_board_tokens (
  user_id TEXT NOT NULL REFERENCES discord_users (user_id) ON DELETE CASCADE,
  match_id TEXT NOT NULL,
  token TEXT NOT NULL,
  expires_at INTEGER NOT NULL,
  PRIMARY KEY (user_id, match_id)
) WITHOUT ROWID;

-- One row for each bot.sqlite of 0.1.0. Its people are taken in once, in the order of their ids.
CREATE TABLE IF NOT EXISTS discord_imports (
  id TEXT PRIMARY KEY,
  last_user_id TEXT NOT NULL DEFAULT '',
  done INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

-- The people of an unfinished import who have not been erased since. Only their games are taken in.
CREATE TABLE IF NOT EXISTS discord_import_people (
  user_id TEXT NOT NULL REFERENCES discord_users (user_id) ON DELETE CASCADE,
  import_id TEXT NOT NULL,
  -- As it was at first. Games are named after it, so a merge must not change it.
  player_id TEXT NOT NULL,
  PRIMARY KEY (user_id, import_id)
) WITHOUT ROWID;

UPDATE schema_version SET version = 3 WHERE version < 3;
