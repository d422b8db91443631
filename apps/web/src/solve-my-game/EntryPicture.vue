<script setup lang="ts">
import { tableGeometry } from '@longrun/art';
import { rulesOf } from '@longrun/engine';
import { say } from '@longrun/words/solve-my-game';
import { computed, onMounted, onUnmounted, shallowRef, useTemplateRef, watch } from 'vue';
import { labelCell } from './captions.ts';
import { findWasteCell, isInSight, type Cell, type Entry } from './entry.ts';
import RankTile from './RankTile.vue';

const MAX_CARD_WIDTH = 84;
/** Shares of a card's width. The rank of a covered card must fit the strip that shows. */
const RANK_SIZE = { columns: 0.42, peaks: 0.52, drawn: 0.46, exposed: 0.62 };
/** In card widths: more than a row ever needs, and less than it would need in two bands. */
const ROW_HEIGHT = 1.1;

const { entry, cells, current, wrongRank } = defineProps<{
  entry: Entry;
  cells: readonly Cell[];
  current: number | null;
  wrongRank: number | undefined;
}>();
const emit = defineEmits<{ tap: [index: number] }>();

const picture = useTemplateRef('picture');
const area = useTemplateRef('area');
const box = shallowRef({ width: 0, height: 0 });
const observer = new ResizeObserver(([seen]) => {
  if (seen) box.value = { width: seen.contentRect.width, height: seen.contentRect.height };
});
onMounted(() => area.value && observer.observe(area.value));
onUnmounted(() => observer.disconnect());

const rules = computed(() => rulesOf(entry));
const waste = computed(() => findWasteCell(entry));

/** Rows are not wrapped, as “row 4, place 7” must be where it says. */
function limitHeight({ width, height }: { width: number; height: number }): number {
  const { shape, slots } = rules.value;
  const [across, down] = [Math.max(...slots.map(({ x }) => x)), slots.at(-1)?.row ?? 0];
  const needed = (width / (across + 1)) * (down + 1.3) * ROW_HEIGHT;
  return shape === 'columns' ? height : Math.min(height, needed);
}

const geometry = computed(() =>
  tableGeometry(rules.value, {
    width: box.value.width,
    height: limitHeight(box.value),
    maxCardWidth: MAX_CARD_WIDTH,
  }),
);

const places = computed(() => {
  const { width, height, cardWidth, cardHeight, places } = geometry.value;
  return places.map(({ x, y }, slot) => {
    const exposed = isInSight({ ...entry, cells }, slot);
    return {
      translate: `${(box.value.width - width) / 2 + x}px ${(box.value.height - height) / 2 + y}px`,
      width: `${cardWidth}px`,
      height: `${cardHeight}px`,
      alignItems: exposed ? 'center' : 'start',
      fontSize: `${cardWidth * RANK_SIZE[exposed ? 'exposed' : rules.value.shape]}px`,
    };
  });
});

/** One card is a stop for Tab, and the arrow keys reach the others. */
function describeTile(index: number) {
  const cell = cells[index] ?? 'gone';
  return {
    cell,
    current: index === current,
    wrong: cell === wrongRank,
    tabindex: index === (current ?? waste.value) ? 0 : -1,
    label: labelCell(entry, index, cell),
    'data-cell': index,
    onClick: () => emit('tap', index),
  };
}

watch(
  () => current,
  () => {
    if (picture.value?.querySelector('.tile:focus-visible'))
      picture.value.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  },
  { flush: 'post' },
);
</script>

<template>
  <div ref="picture" class="picture" role="group" :aria-label="say('picture')">
    <div ref="area" class="layout">
      <RankTile v-for="(style, slot) in places" :key="slot" v-bind="describeTile(slot)" :style />
    </div>
    <div class="pile-names">
      <span class="waste-pile"><RankTile v-bind="describeTile(waste)" /> {{ say('waste') }}</span>
      <slot v-if="rules.stock > 0" />
    </div>
    <div v-if="rules.stock > 0" class="stock-cards">
      <template v-for="number in rules.stock" :key="number">
        <RankTile v-if="waste + number < cells.length" v-bind="describeTile(waste + number)" />
        <span v-else />
      </template>
    </div>
  </div>
</template>

<style scoped>
.picture {
  display: grid;
  grid-template-rows: minmax(110px, 1fr);
  gap: clamp(3px, 1vh - 2px, 10px);
}

.layout {
  position: relative;
  contain: layout size;
}

.layout .tile {
  position: absolute;
  top: 0;
  left: 0;
}

/* The outline of a card that has gone lies under the cards that it once covered. */
.layout .tile:not([data-state='gone']),
.layout .current {
  z-index: 1;
}

.pile-names,
.waste-pile {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  font-weight: 600;
}

.pile-names,
.stock-cards {
  justify-self: center;
  width: min(100%, 46rem);
}

.waste-pile .tile {
  align-items: center;
  width: clamp(36px, 5.6vh, 52px);
  height: clamp(40px, 7vh, 68px);
  font-size: clamp(21px, 3.4vh, 30px);
}

.stock-cards {
  display: grid;
  grid-auto-rows: clamp(25px, 4.6vh, 42px);
  grid-template-columns: repeat(12, minmax(0, 1fr));
  gap: 2px;
  font-size: clamp(15px, 2.4vmin + 6px, 20px);
}

.stock-cards .tile {
  align-items: center;
}

@media (min-width: 760px) and (min-height: 521px) {
  .stock-cards {
    grid-template-columns: repeat(23, minmax(0, 1fr));
  }
}
</style>
