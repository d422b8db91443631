// Tapping cards in: a cursor that moves on by itself, and a way back from each tap.
import { rulesOf } from '@longrun/engine';
import { nameAnyOfRank, nameRank } from '@longrun/words';
import { say } from '@longrun/words/solve-my-game';
import { computed, ref, type ComputedRef, type Ref } from 'vue';
import { nameCellPlace, type Caption } from './captions.ts';
import { markGone, resizeStock, writeCell } from './edit-entry.ts';
import { fillLastCard, findFifth, findWasteCell, isInSight, isRank, listInOrder } from './entry.ts';
import type { Cell, Entry } from './entry.ts';
import { keep, kept } from './kept-entry.ts';

interface Typing {
  /** The cell that the next key fills, if any. */
  readonly cursor: Readonly<Ref<number | null>>;
  readonly cells: ComputedRef<readonly Cell[]>;
  readonly caption: ComputedRef<Caption>;
  readonly select: (index: number) => void;
  readonly moveCursor: (by: number) => void;
  readonly type: (cell: Exclude<Cell, 'blank'>) => void;
  readonly setStock: (size: number) => void;
  readonly takeBack: () => void;
  readonly finish: () => void;
}

/** The first blank after a cell, or else the first of all. */
function findBlank(entry: Entry, after: number | null): number | null {
  const order = listInOrder(entry);
  const later = after === null ? [] : order.slice(order.indexOf(after) + 1);
  return [...later, ...order].find((index) => entry.cells[index] === 'blank') ?? null;
}

function describeEntry(entry: Entry, cells: readonly Cell[], cursor: number | null): Caption {
  const fifth = findFifth(entry);
  if (fifth)
    return {
      text: say('fifth', { rank: nameRank(fifth) }),
      note: say('fifth-help'),
      isFault: true,
    };
  const note = say('tap-to-change');
  if (cursor === null) {
    const count = cells.length - findWasteCell(entry) - 1;
    const isShort = count < rulesOf(entry).stock;
    if (cells.includes('unseen')) return { text: say('seen-in', { count }), note };
    return { text: say('all-in'), note: isShort ? say('pasted-under-way', { count }) : note };
  }
  const filled = cells[cursor];
  if (isRank(filled) && !isRank(entry.cells[cursor]))
    return { text: say('last-card', { card: nameAnyOfRank(filled) }), note };
  const count = cells.filter(isRank).length;
  const total = count + cells.filter((cell) => cell === 'blank').length;
  return {
    text: say('tap-rank', { place: nameCellPlace(entry, cursor) }),
    note: say('counted', { count, total }),
  };
}

export function useTyping(): Typing {
  const entry = computed(() => kept.value.entry);
  const cells = computed(() => fillLastCard(entry.value));
  const cursor = ref(findBlank(entry.value, null));
  const remark = ref('');
  const earlier: { entry: Entry; cursor: number | null }[] = [];

  function select(index: number | null, said = ''): void {
    [cursor.value, remark.value] = [index, said];
  }

  function change(changed: Entry, next: number | null): void {
    earlier.push({ entry: entry.value, cursor: cursor.value });
    keep({ entry: changed });
    select(next);
  }

  function type(cell: Exclude<Cell, 'blank'>): void {
    const [before, at] = [entry.value, cursor.value];
    if (at === null) select(null, say('tap-to-change'));
    else if (cell === 'unseen' && isInSight(before, at)) select(at, say('must-be-seen'));
    else if (cell === 'gone' && at === findWasteCell(before)) select(at, say('must-be-seen'));
    else write(before, at, cell);
  }

  function write(before: Entry, at: number, cell: Exclude<Cell, 'blank'>): void {
    const after = cell === 'gone' ? markGone(before, at) : writeCell(before, at, cell);
    // Someone who names one unseen card of the stock is likely to know the next.
    const goesOn =
      at > findWasteCell(before) && [at, at + 1].every((i) => before.cells[i] === 'unseen');
    change(after, goesOn && cell !== 'gone' ? at + 1 : findBlank(after, at));
  }

  function moveCursor(by: number): void {
    const order = listInOrder(entry.value);
    const from = cursor.value === null ? Math.min(0, -by) : order.indexOf(cursor.value);
    select(order.at((from + by) % order.length) ?? null);
  }

  function setStock(size: number): void {
    const after = resizeStock(entry.value, size);
    const stays = cursor.value !== null && cursor.value <= findWasteCell(after);
    change(after, stays ? cursor.value : findBlank(after, null));
  }

  function takeBack(): void {
    const last = earlier.pop();
    if (last) {
      keep({ entry: last.entry });
      select(last.cursor);
    } else {
      select(cursor.value, say('nothing-to-take-back'));
    }
  }

  function finish(): void {
    const fifth = findFifth(entry.value);
    const needed = listInOrder(entry.value).find(
      (index) => cells.value[index] === 'blank' && isInSight(entry.value, index),
    );
    if (fifth) select(entry.value.cells.lastIndexOf(fifth), say('fifth-help'));
    else if (needed === undefined) keep({ stage: 'follow' });
    else select(needed, say('must-be-seen'));
  }

  const caption = computed(() =>
    remark.value ? { text: remark.value } : describeEntry(entry.value, cells.value, cursor.value),
  );
  return { cursor, cells, caption, select, moveCursor, type, setStock, takeBack, finish };
}
