// A scorecard as a table in a code block, narrow enough for a phone.
import type { Scorecard } from '@longrun/match';
import { formatNumber } from '@longrun/words';
import { say } from '@longrun/words/round';
import { joinLines } from './message.ts';

const UNKNOWN = '·';

function writeFigure(strokes: number | null): string {
  return strokes === null ? UNKNOWN : formatNumber(strokes);
}

export function writePar({ par, parExact }: Pick<Scorecard, 'par' | 'parExact'>): string {
  return par === null || parExact ? writeFigure(par) : say('at-most', { strokes: par });
}

/** A Chinese or Japanese character takes two cells of a code block. */
function countCells(text: string): number {
  return text.replace(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー]/gu, '  ').length;
}

/** The first column is set to the left, and the figures to the right. */
function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const pad = (cell: string, column: number): string => {
    const width = Math.max(...rows.map((row) => countCells(row[column] ?? '')));
    const gap = ' '.repeat(width - countCells(cell));
    return column === 0 ? cell + gap : gap + cell;
  };
  return rows.map((row) => row.map(pad).join(' ').trimEnd());
}

/** The finished holes, and their sums from the second on. */
export function writeScorecard(card: Scorecard): string {
  const columns = ['hole', 'par', 'coach', 'you', 'total'] as const;
  const rows = alignColumns([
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
  const rule = '-'.repeat(countCells(rows[0] ?? ''));
  return joinLines('```', ...rows, card.played > 1 && joinLines(rule, sums), '```');
}
