import { MERGE_ATTEMPTS } from '../puzzle/attempts.ts';
import { UNRANK_SECOND_ATTEMPTS } from './attempts.ts';
import { demoteRepeats } from './repeats.ts';
import { UNRANK_SECOND_ROUNDS } from './rounds.ts';
import { discardSummaries } from './summary.ts';

/** A casual game that both had uploaded. Its row's id is the player's, a slash and the page's own. */
const TWICE_UPLOADED = `SELECT theirs.id FROM games theirs JOIN games ours USING (opening)
  WHERE theirs.player_id = ?2 AND ours.player_id = ?1 AND instr(theirs.id, '/')
    AND substr(theirs.id, instr(theirs.id, '/')) = substr(ours.id, instr(ours.id, '/'))`;

const MOVED = [
  'former_players',
  'devices',
  'link_keys',
  'discord_users',
  'games',
  'results',
  'history',
  'rounds',
];

/** The statements of one transaction that merges the player `?2` into the player `?1`. */
export const MERGE: readonly string[] = [
  // If ?2 has gone meanwhile, this inserts a null, which fails the whole transaction.
  'INSERT INTO former_players VALUES ((SELECT id FROM players WHERE id = ?2), ?1)',
  // A player known only to Discord has a name that nobody chose.
  `UPDATE players SET name = (SELECT name FROM players WHERE id = ?2)
   WHERE id = ?1 AND id IN (SELECT player_id FROM discord_users)
     AND NOT EXISTS (SELECT 1 FROM devices WHERE player_id = ?1)`,

  `DELETE FROM results WHERE game_id IN (${TWICE_UPLOADED})`,
  `DELETE FROM games WHERE id IN (${TWICE_UPLOADED})`,

  ...UNRANK_SECOND_ATTEMPTS,
  UNRANK_SECOND_ROUNDS,
  MERGE_ATTEMPTS,

  ...MOVED.map((table) => `UPDATE ${table} SET player_id = ?1 WHERE player_id = ?2`),
  'DELETE FROM players WHERE id = ?2',
  ...demoteRepeats('games.player_id = ?1'),
  discardSummaries('?1'),
];
