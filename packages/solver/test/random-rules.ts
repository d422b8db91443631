// Seeded house rules of every kind: dense and sparse, interlocked, with lone cards and empty rows.
import { KINGS, LAYOUT_LIMITS, type HouseRules } from '@longrun/engine';

export function drawRandomLayout(cards: number, random: () => number): string {
  const below = (count: number): number => Math.floor(random() * count);
  for (;;) {
    const width = 1 + 2 * below(LAYOUT_LIMITS.width);
    const rows = Array.from({ length: 1 + below(LAYOUT_LIMITS.rows) }, () =>
      Array(width).fill('.'),
    );
    let placed = 0;
    for (let tries = 0; tries < 200 && placed < cards; tries++) {
      const [row, at] = [rows[below(rows.length)]!, below(width)];
      if (row.slice(Math.max(0, at - 1), at + 2).includes('#')) continue;
      row[at] = '#';
      placed++;
    }
    if (placed === cards) return rows.map((row) => row.join('')).join('\n');
  }
}

export function pickRandomRules(cards: number, random: () => number): HouseRules {
  const kings = KINGS[Math.floor(random() * KINGS.length)];
  return { layout: drawRandomLayout(cards, random), kings, faceDown: random() < 0.5 };
}
