// A scorecard as a table in a code block, narrow enough for a phone.
import type { Scorecard } from '@longrun/match';
import { formatNumber } from '@longrun/words';
import { say } from '@longrun/words/round';
import { lines } from './message.ts';

const UNKNOWN = '·';

function writeFigure(strokes: number | null): string {
  return strokes === null ? UNKNOWN : formatNumber(strokes);
}

export function writePar({ par, parExact }: Pick<Scorecard, 'par' | 'parExact'>): string {
  return par === null || parExact ? writeFigure(par) : say('at-most', { strokes: par });
}

/** The first column is set to the left, and the figures to the right. */
function align(rows: readonly (readonly string[])[]): string[] {
  const measure = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => (column ? cell.padStart(measure(column)) : cell.padEnd(measure(0))))
      .join(' ')
      .trimEnd(),
  );
}

/** The finished holes, and their sums from the second on. */
export function writeScorecard(card: Scorecard): string {
  const columns = ['hole', 'par', 'coach', 'you', 'total'] as const;
  const rows = align([
    columns.map((column) => say(`column-${column}`)),
    ...card.holes
      .slice(0, card.played)
      .map((hole) => [
        formatNumber(hole.hole),
        writePar(hole),
        ...[hole.coach, hole.strokes, hole.total].map(writeFigure),
      ]),
    ['', writePar(card), writeFigure(card.coach), writeFigure(card.strokes)],
  ]);
  const sums = rows.pop();
  const rule = '-'.repeat(rows[0]?.length ?? 0);
  return lines('```', ...rows, card.played > 1 && lines(rule, sums), '```');
}
