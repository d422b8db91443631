-- A remote run can stop after any statement, so each is safe to repeat. No table of version 1
-- changes shape and nothing is copied, because the code of 0.1.0 may go on writing for a minute:
-- its rows are taken in when they are first read.

CREATE TABLE IF NOT EXISTS devices (
  id TEXT PRIMARY KEY,
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  label TEXT,
  added_at INTEGER NOT NULL,
  used_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS devices_by_player ON devices (player_id);

-- The kind is 'token' or 'cookie'.
CREATE TABLE IF NOT EXISTS device_secrets (
  hash TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  device_id TEXT NOT NULL REFERENCES devices (id) ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS secrets_by_device ON device_secrets (device_id);

-- Lets a device learn that it was 'removed' or its player 'erased'. A row names no player.
CREATE TABLE IF NOT EXISTS revoked_secrets (
  hash TEXT PRIMARY KEY,
  reason TEXT NOT NULL
) WITHOUT ROWID;

-- Link codes, and recovery keys, which have no expiry.
CREATE TABLE IF NOT EXISTS link_keys (
  hash TEXT PRIMARY KEY,
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  expires_at INTEGER
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS keys_by_player ON link_keys (player_id);
CREATE INDEX IF NOT EXISTS codes_by_expiry ON link_keys (expires_at) WHERE expires_at IS NOT NULL;

CREATE TABLE IF NOT EXISTS discord_users (
  user_id TEXT PRIMARY KEY,
  player_id TEXT NOT NULL UNIQUE REFERENCES players (id) ON DELETE CASCADE,
  name TEXT NOT NULL,
  -- Whether this name is also the player's public one.
  show_name INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS members (
  server_id TEXT NOT NULL,
  user_id TEXT NOT NULL REFERENCES discord_users (user_id) ON DELETE CASCADE,
  name TEXT NOT NULL,
  PRIMARY KEY (server_id, user_id)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS members_by_user ON members (user_id);

-- Players merged into another. Matches still name them, so the rows stay until an erasure is done.
CREATE TABLE IF NOT EXISTS former_players (
  id TEXT PRIMARY KEY,
  player_id TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS former_by_player ON former_players (player_id);

-- The players whose casual games may be sent to the server.
CREATE TABLE IF NOT EXISTS backups (
  player_id TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE
) WITHOUT ROWID;

-- A game of 0.1.0 has no row here: it is a solo or daily game, and its id is its match's.
CREATE TABLE IF NOT EXISTS game_details (
  id TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
  -- Null for a casual game.
  match_id TEXT,
  kind TEXT NOT NULL,
  -- Set for any daily. In games and results it is set only for the ranked attempt.
  daily_date TEXT,
  started_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS games_by_match ON game_details (match_id) WHERE match_id IS NOT NULL;

-- What devices download. A result that changes is moved to a new position, so that it is sent again.
CREATE TABLE IF NOT EXISTS history (
  position INTEGER PRIMARY KEY AUTOINCREMENT,
  game_id TEXT NOT NULL UNIQUE REFERENCES results (game_id) ON DELETE CASCADE,
  player_id TEXT NOT NULL,
  record TEXT,
  seconds REAL
);
CREATE INDEX IF NOT EXISTS history_by_player ON history (player_id);

-- Statistics and streak as JSON, over a player's results up to the id last_result.
CREATE TABLE IF NOT EXISTS summaries (
  player_id TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
  version INTEGER NOT NULL,
  last_result INTEGER NOT NULL,
  summary TEXT
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS results_in_order ON results (player_id);

DROP TRIGGER IF EXISTS count_result;
DROP TRIGGER IF EXISTS uncount_result;
DROP TABLE IF EXISTS standing_counts;
DROP TABLE IF EXISTS tie_counts;

UPDATE schema_version SET version = 2 WHERE version < 2;
