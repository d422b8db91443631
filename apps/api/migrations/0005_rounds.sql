-- Each statement is safe to repeat.

-- A player's part in a round. Its holes are no games of their own, so it has no row in results.
CREATE TABLE IF NOT EXISTS rounds (
  id INTEGER PRIMARY KEY,
  game_id TEXT NOT NULL UNIQUE REFERENCES games (id) ON DELETE CASCADE,
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  match_id TEXT NOT NULL,
  course TEXT NOT NULL,
  -- Set only for the ranked attempt at a weekly round.
  week TEXT,
  -- Both are null until the round is over.
  strokes INTEGER,
  finished_at INTEGER
);
CREATE INDEX IF NOT EXISTS rounds_by_player ON rounds (player_id, course, strokes, finished_at);
CREATE UNIQUE INDEX IF NOT EXISTS one_weekly_each ON rounds (player_id, week) WHERE week IS NOT NULL;
CREATE INDEX IF NOT EXISTS weekly_leaderboard ON rounds (week, strokes, finished_at)
  WHERE week IS NOT NULL AND strokes IS NOT NULL;

-- A week has a row once someone has begun its round. The number is secret until the week closes.
CREATE TABLE IF NOT EXISTS weeklies (
  week TEXT PRIMARY KEY,
  course TEXT NOT NULL,
  number INTEGER NOT NULL
) WITHOUT ROWID;

UPDATE schema_version SET version = 5 WHERE version < 5;
