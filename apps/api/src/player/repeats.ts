// Two devices, or two players who later merge, can each finish a deal as fresh. Only the first counts.
import { resendResults } from './history.ts';
import { discardSummaries } from './summary.ts';

/** Statements that take `fresh` from all but the first result of each deal among some `games`. */
export function demoteRepeats(condition: string): string[] {
  const repeats = `SELECT game_id FROM (
    SELECT game_id, row_number() OVER (
      PARTITION BY games.player_id, opening ORDER BY finished_at, results.id
    ) AS nth
    FROM games JOIN results ON game_id = games.id WHERE ${condition} AND results.fresh
  ) WHERE nth > 1`;
  return [
    discardSummaries(`SELECT player_id FROM results WHERE game_id IN (${repeats})`),
    resendResults(repeats),
    `UPDATE results SET fresh = 0 WHERE game_id IN (${repeats})`,
  ];
}
