// A share of par takes the solver, so it can arrive after its result.
import type { Statistics } from '@longrun/scoring';
import { transact } from '../database.ts';
import { resendResults } from './history.ts';
import { RESULT_COLUMNS, toFinishedGame, WITH_DETAILS, type ResultRow } from './results.ts';
import { discardSummaries, type KeptSummary, type SummaryRow } from './summary.ts';

/** `?1` is JSON that maps game ids to shares. */
const WITHOUT_SHARE = 'game_id IN (SELECT key FROM json_each(?1)) AND share_of_par IS NULL';
const OWNER = `SELECT player_id FROM results WHERE ${WITHOUT_SHARE}`;

const READ = [
  `SELECT * FROM summaries WHERE player_id = (${OWNER})`,
  `SELECT ${RESULT_COLUMNS}, game_id AS gameId
   FROM results ${WITH_DETAILS} LEFT JOIN history USING (game_id) WHERE ${WITHOUT_SHARE}`,
];

// The summary is discarded, and the amended one takes its place only if nothing else came between.
const WRITE = [
  discardSummaries(OWNER),
  `UPDATE summaries SET last_result = ?3, summary = ?4
   WHERE player_id = (${OWNER}) AND version = ?2 + 1`,
  resendResults(`SELECT game_id FROM results WHERE ${WITHOUT_SHARE}`),
  `UPDATE results SET share_of_par = (SELECT value FROM json_each(?1) WHERE key = game_id)
   WHERE ${WITHOUT_SHARE}`,
];

function addShare(statistics: Statistics, row: ResultRow, share: number): Statistics {
  const { variant, rules, jokers, undo } = toFinishedGame(row);
  const variants = statistics.variants.map((entry) => {
    if (entry.variant !== variant || entry.jokers !== jokers || entry.undo !== undo) return entry;
    if (JSON.stringify(entry.rules) !== JSON.stringify(rules)) return entry;
    const gamesWithShare = entry.gamesWithShare + 1;
    const mean = entry.meanShareOfPar ?? 0;
    return { ...entry, gamesWithShare, meanShareOfPar: mean + (share - mean) / gamesWithShare };
  });
  return { ...statistics, variants };
}

/** Fills in shares, by game id, of one player's results. A share that is there already stays. */
export async function fillShares(db: D1Database, shares: Record<string, number>): Promise<void> {
  const json = JSON.stringify(shares);
  const answers = await transact(db, READ, json);
  const [[row], results] = answers as [SummaryRow[], (ResultRow & { gameId: string })[]];
  if (results.length === 0) return;
  const { version = 0, last_result = 0, summary = null } = row ?? {};
  let kept = summary === null ? null : (JSON.parse(summary) as KeptSummary);
  for (const result of results) {
    if (kept && result.id <= last_result && result.fresh && result.kind !== 'table') {
      kept = { ...kept, statistics: addShare(kept.statistics, result, shares[result.gameId] ?? 0) };
    }
  }
  await transact(db, WRITE, json, version, last_result, kept && JSON.stringify(kept));
}
