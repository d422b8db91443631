-- Each player's first try at each puzzle. A rating is worked out from these, and never stored.
-- Each statement is safe to repeat.

-- A row that is replaced or moved gets a new position, so that devices download it again.
CREATE TABLE IF NOT EXISTS puzzle_attempts (
  position INTEGER PRIMARY KEY AUTOINCREMENT,
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  puzzle INTEGER NOT NULL,
  difficulty INTEGER NOT NULL,
  solved INTEGER NOT NULL,
  at INTEGER NOT NULL,
  streak INTEGER NOT NULL,
  UNIQUE (player_id, puzzle)
);
CREATE INDEX IF NOT EXISTS puzzle_attempts_by_player ON puzzle_attempts (player_id);

UPDATE schema_version SET version = 6 WHERE version < 6;
