<script setup lang="ts">
import type { Variant } from '@longrun/engine';
import { say } from '@longrun/words/maker';
import { computed, onMounted, onUnmounted, shallowRef, useId, useTemplateRef } from 'vue';
import { COLUMNS, hasCard, listCards, listNeighbours, type Cell, type Grid } from './grid.ts';

const STEPS: Partial<Record<string, [rows: number, columns: number]>> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Home: [0, -COLUMNS],
  End: [0, COLUMNS],
};

/** `rules` tells which cards are covered, once there are enough of them to be a layout. */
const { grid, rules } = defineProps<{ grid: Grid; rules: Variant | null }>();
const emit = defineEmits<{ tap: [cell: Cell, side: -1 | 0 | 1] }>();

const frame = useTemplateRef('frame');
const keysId = useId();
const cursor = shallowRef<Cell>({ row: 0, column: (COLUMNS - 1) / 2 });

const cards = computed(() =>
  listCards(grid).map((cell, slot) => {
    const hidden = rules?.faceDown ? 'face-down' : 'covered';
    return { ...cell, look: rules?.slots[slot]?.coveredBy.length ? hidden : 'exposed' };
  }),
);

function labelCell(cell: Cell): string {
  const state = hasCard(grid, cell) ? 'card' : listNeighbours(grid, cell).length;
  return say('cell', { state, row: cell.row + 1, column: cell.column + 1 });
}

function tap({ detail, clientX, currentTarget }: MouseEvent, cell: Cell): void {
  const { left, width } = (currentTarget as Element).getBoundingClientRect();
  const lean = clientX - left - width / 2;
  cursor.value = cell;
  // A screen reader may click the very middle.
  emit('tap', cell, detail === 0 || Math.abs(lean) < 1 ? 0 : lean < 0 ? -1 : 1);
}

function moveCursor(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step || event.altKey) return;
  event.preventDefault();
  const row = Math.max(0, Math.min(cursor.value.row + step[0], grid.length - 1));
  const column = Math.max(0, Math.min(cursor.value.column + step[1], COLUMNS - 1));
  frame.value?.querySelectorAll('button')[row * COLUMNS + column]?.focus();
}

/** Where the grid is wider than the screen, shows the middle of the cards. */
function showCards(): void {
  if (!frame.value) return;
  const columns = cards.value.map(({ column }) => column);
  const middle = columns.length
    ? (Math.min(...columns) + Math.max(...columns) + 2) / (2 * COLUMNS + 2)
    : 0.5;
  frame.value.scrollLeft = frame.value.scrollWidth * middle - frame.value.clientWidth / 2;
}
const observer = new ResizeObserver(showCards);
onMounted(() => frame.value && observer.observe(frame.value));
onUnmounted(() => observer.disconnect());
defineExpose({ showCards });
</script>

<template>
  <div ref="frame" class="frame">
    <div class="board">
      <div role="grid" :aria-label="say('grid')" :aria-describedby="keysId" @keydown="moveCursor">
        <div v-for="(marks, row) in grid" :key="row" role="row">
          <div v-for="(_, column) in marks" :key="column" role="gridcell">
            <button
              :tabindex="row === cursor.row && column === cursor.column ? 0 : -1"
              :class="{ beside: listNeighbours(grid, { row, column }).length > 0 }"
              :aria-label="labelCell({ row, column })"
              @click="tap($event, { row, column })"
              @focus="cursor = { row, column }"
            />
          </div>
        </div>
      </div>
      <div
        v-for="{ row, column, look } in cards"
        :key="`${row} ${column}`"
        class="piece"
        :class="look"
        :style="{ '--row': row, '--column': column }"
      />
    </div>
    <p :id="keysId" hidden>{{ say('keys') }}</p>
  </div>
</template>

<style scoped>
.frame {
  overflow-x: auto;
  overscroll-behavior-x: contain;
  background: var(--well);
  scrollbar-color: var(--line) transparent;
  scrollbar-width: thin;
}

/* `--half` is half a card's width, and `--row-height` a row's height. */
.board {
  position: relative;
  width: max-content;
  margin-inline: auto;
  padding: 4px calc(var(--half) / 2) calc(var(--row-height) * 0.35 + 4px);
  -webkit-user-select: none;
  user-select: none;
}

[role='row'] {
  display: flex;
}

button {
  --dot: 1.5px;
  position: relative;
  display: block;
  width: var(--half);
  height: var(--row-height);
  outline: none;
  background: radial-gradient(
    circle at 50% 62%,
    var(--line) var(--dot),
    transparent calc(var(--dot) + 0.7px)
  );
  scroll-margin: var(--half);
}

/* Large dots are a whole card apart. */
[role='gridcell']:nth-child(odd) button {
  --dot: 3px;
}

.beside {
  background: none;
}

.piece,
button::before {
  position: absolute;
  width: calc(2 * var(--half) - 2px);
  height: calc(var(--row-height) * 1.35);
  border-radius: calc(var(--half) / 4);
  pointer-events: none;
}

button::before {
  z-index: 1;
  top: 0;
  left: calc(1px - var(--half) / 2);
}

button:focus-visible::before {
  content: '';
  outline: 3px solid var(--mark);
}

@media (hover: hover) {
  button:hover:not(:focus-visible)::before {
    content: '';
    outline: 2px dashed var(--soft);
  }
}

.piece {
  top: calc(4px + var(--row) * var(--row-height));
  left: calc(1px + var(--column) * var(--half));
  border: 1px solid #0d3a2d;
  background: #fbf8f0;
  box-shadow: 0 1px 4px #0006;
  forced-color-adjust: none;
}

.covered {
  background: #cdd2c5;
}

.face-down {
  background: #d9ae52;
}
</style>
