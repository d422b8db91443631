// Changes to an entry. Each leaves a table that a game could have come to, but for a fifth card.
import { rankOf, rulesOf } from '@longrun/engine';
import { countRank, findWasteCell, isInSight, isRank, SUITS } from './entry.ts';
import type { Cell, Entry } from './entry.ts';

/** A card that has come into sight must be entered, as must a waste that has been played to. */
function askForExposed(entry: Entry): Entry {
  const waste = findWasteCell(entry);
  const mayBeEmpty = !rulesOf(entry).firstWaste && !entry.cells.slice(0, waste).includes('gone');
  const cells = entry.cells.map((cell, index): Cell => {
    if (index === waste && mayBeEmpty) return 'gone';
    if (index === waste && cell === 'gone') return 'blank';
    return cell === 'unseen' && isInSight(entry, index) ? 'blank' : cell;
  });
  return { ...entry, cells };
}

/** The rank of the card that a game always starts on, once it has been played over. */
function listSurelyBuried(entry: Entry): number[] {
  const { firstWaste } = rulesOf(entry);
  const isFixed = firstWaste !== null && firstWaste !== 'dealt';
  return isFixed && entry.cells.includes('gone') ? [rankOf(firstWaste)] : [];
}

/** With other cards on the table, what was known of the moves and of the waste no longer holds. */
function changeTable(entry: Entry, cells: readonly Cell[]): Entry {
  return askForExposed({
    ...entry,
    cells,
    buried: listSurelyBuried({ ...entry, cells }),
    steps: [],
  });
}

/** The cards over one that has gone have gone too. In the stock, so have all after it. */
export function markGone(entry: Entry, index: number): Entry {
  if (index > findWasteCell(entry)) return changeTable(entry, entry.cells.slice(0, index));
  const { slots, firstWaste } = rulesOf(entry);
  const gone = new Set([index]);
  for (const slot of gone) slots[slot]?.coveredBy.forEach((cover) => gone.add(cover));
  // The card that a game always starts on is no longer on top.
  if (firstWaste !== 'dealt' && !entry.cells.includes('gone')) gone.add(findWasteCell(entry));
  const cells = entry.cells.map((cell, slot) => (gone.has(slot) ? 'gone' : cell));
  return changeTable(entry, cells);
}

function replaceCell({ cells }: Entry, index: number, cell: Cell): Cell[] {
  return cells.map((known, slot) => (slot === index ? cell : known));
}

/** A card that is back on the table brings back those that it covers. */
function putBack(entry: Entry, index: number, cell: Cell): Entry {
  const cells = replaceCell(entry, index, cell);
  for (const [slot, { coveredBy }] of [...rulesOf(entry).slots.entries()].reverse()) {
    if (cells[slot] === 'gone' && coveredBy.some((cover) => cells[cover] !== 'gone'))
      cells[slot] = 'blank';
  }
  return changeTable(entry, cells);
}

export function writeCell(entry: Entry, index: number, cell: number | 'unseen'): Entry {
  if (entry.cells[index] === 'gone') return putBack(entry, index, cell);
  const written = { ...entry, cells: replaceCell(entry, index, cell) };
  if (!isRank(cell) || countRank(written, cell) <= SUITS) return written;
  if (listSurelyBuried(entry).includes(cell)) return written;
  // A buried card cannot be seen or corrected, so the player's word counts for more.
  const doubted = entry.buried.indexOf(cell);
  return { ...written, buried: entry.buried.filter((_, at) => at !== doubted) };
}

/** A shorter stock first loses unknown cards from its end, and then those drawn from its front. */
export function resizeStock(entry: Entry, size: number): Entry {
  const first = findWasteCell(entry) + 1;
  const stock = entry.cells.slice(first);
  while (stock.length > size) {
    if (isRank(stock.at(-1))) stock.shift();
    else stock.pop();
  }
  while (stock.length < size) stock.push(stock.includes('blank') ? 'blank' : 'unseen');
  return changeTable(entry, [...entry.cells.slice(0, first), ...stock]);
}
