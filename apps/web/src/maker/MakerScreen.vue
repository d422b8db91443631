<script setup lang="ts">
import { LAYOUT_LIMITS, rulesOf, type Variant } from '@longrun/engine';
import { say as sayOfHouse } from '@longrun/words/house';
import { say } from '@longrun/words/maker';
import { say as sayOfMenu } from '@longrun/words/menu';
import { say as sayOfTable } from '@longrun/words/table';
import { say as sayOfWays } from '@longrun/words/ways';
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import { dealUnder, seekingDeal } from '../casual/dealing.ts';
import ChoiceList from '../controls/ChoiceList.vue';
import ChoiceRow from '../controls/ChoiceRow.vue';
import LineIcon from '../controls/LineIcon.vue';
import ShareButton from '../controls/ShareButton.vue';
import { rulesLink } from '../links/link.ts';
import { faceChoices, kingChoices } from '../picker/rule-choices.ts';
import { explainFailure } from '../shell/explain-failure.ts';
import { show } from '../shell/navigation.ts';
import { usePageTitle } from '../shell/use-page-title.ts';
import { warning } from '../shell/warnings.ts';
import { useKeys } from '../table/use-keys.ts';
import { canUndo, changeDraft, draft, draftChoice, undoChange } from './draft.ts';
import { BLANK, centreDrawing, listCards, tapGrid, type Cell } from './grid.ts';
import LayoutOdds from './LayoutOdds.vue';
import MakerGrid from './MakerGrid.vue';
import { isComfortable } from './small-phone.ts';
import StartDialog from './StartDialog.vue';

const { fewestCards: fewest, mostCards: most, width, rows } = LAYOUT_LIMITS;

const board = useTemplateRef('board');
const choosing = ref(false);
/** Why the last press did nothing. */
const notice = ref('');
/** What the last press did, for those who cannot see it. */
const said = ref('');

const count = computed(() => listCards(draft.value.grid).length);
const rules = computed(() => draftChoice.value && rulesOf(draftChoice.value));
const status = computed(() => {
  if (count.value === 0) return say('begin', { fewest, most });
  if (!rules.value) return say('too-few', { count: count.value, more: fewest - count.value });
  if (!isComfortable(rules.value)) return say('count-but-small', { count: count.value, most });
  return say('count', { count: count.value, most, stock: rules.value.stock });
});

usePageTitle(() => sayOfWays('maker'));
watch(draft, () => (notice.value = said.value = ''), { flush: 'sync' });

function tap(cell: Cell, side: -1 | 0 | 1): void {
  const outcome = tapGrid(draft.value.grid, cell, side);
  if ('grid' in outcome) {
    changeDraft({ grid: outcome.grid });
    said.value = say(outcome.did, { row: outcome.at.row + 1, column: outcome.at.column + 1 });
  } else notice.value = outcome.did === 'full' ? say('full', { most }) : say('no-room');
}

function undo(): void {
  if (canUndo.value) undoChange();
  else notice.value = say('nothing-to-undo');
}

function clear(): void {
  if (count.value > 0) changeDraft({ grid: BLANK });
  notice.value = say(canUndo.value ? 'cleared' : 'nothing-to-clear');
}

async function startFrom({ drawing, faceDown, kings }: Variant): Promise<void> {
  choosing.value = false;
  changeDraft({ grid: centreDrawing(drawing), faceDown, kings });
  await nextTick();
  board.value?.showCards();
}

async function play(): Promise<void> {
  try {
    if (draftChoice.value) await dealUnder(draftChoice.value);
    else notice.value = say('not-yet', { fewest });
  } catch (error) {
    notice.value = explainFailure(error);
  }
}

useKeys(({ key, ctrlKey, metaKey, shiftKey }) => {
  const undoes = key.toLowerCase() === 'z' && (ctrlKey || metaKey) && !shiftKey;
  if (undoes) undo();
  return undoes;
});
</script>

<template>
  <main class="maker">
    <header>
      <button
        class="button quiet back"
        :aria-label="sayOfMenu('back')"
        @click="show({ name: 'casual' })"
      >
        <LineIcon name="back" />
      </button>
      <h1>{{ sayOfWays('maker') }}</h1>
      <button class="button primary" :aria-disabled="!rules || seekingDeal" @click="play">
        {{ say(seekingDeal ? 'dealing' : 'play') }}
      </button>
    </header>
    <p class="status" role="status">
      <span class="unseen">{{ said }}</span> {{ notice || status }}
    </p>
    <MakerGrid ref="board" class="canvas" :grid="draft.grid" :rules @tap="tap" />
    <div class="panel">
      <div class="edits">
        <button class="button" :aria-disabled="!canUndo" @click="undo">
          <LineIcon name="undo" /> {{ sayOfTable('undo') }}
        </button>
        <button class="button" :aria-disabled="count === 0" @click="clear">
          {{ say('clear') }}
        </button>
        <button class="button" aria-haspopup="dialog" @click="choosing = true">
          {{ say('start') }}
        </button>
      </div>
      <LayoutOdds :choice="draftChoice" />
      <p v-if="warning" class="fault" role="alert">{{ warning }}</p>
      <ChoiceRow
        :model-value="draft.faceDown"
        :legend="sayOfHouse('covered')"
        :choices="faceChoices"
        @update:model-value="changeDraft({ faceDown: $event })"
      />
      <ChoiceList
        :model-value="draft.kings"
        :legend="sayOfHouse('kings')"
        :choices="kingChoices"
        @update:model-value="changeDraft({ kings: $event })"
      />
      <ShareButton
        v-if="draftChoice"
        :key="rulesLink(draftChoice)"
        :label="say('share-layout')"
        :path="rulesLink(draftChoice)"
      />
      <div class="help soft">
        <p>{{ say('covering') }}</p>
        <p>{{ say('limits', { width, rows }) }}</p>
        <p>{{ say('odds-mean') }}</p>
        <p class="keys">{{ say('keys') }}</p>
      </div>
    </div>
    <StartDialog v-if="choosing" @choose="startFrom" @close="choosing = false" />
  </main>
</template>

<style scoped>
/* A phone shows seven cards across, and the grid, the tools and the odds without scrolling. */
.maker {
  --half: min(100vw / 14, 29px);
  --row-height: clamp(31px, (100dvh - 236px) / 9.4, var(--half) * 1.9);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  padding: max(4px, env(safe-area-inset-top)) env(safe-area-inset-right)
    max(16px, env(safe-area-inset-bottom)) env(safe-area-inset-left);
}

header {
  display: flex;
  align-items: center;
  gap: 4px;
  padding-right: 8px;
}

h1 {
  flex: 1;
  font-size: clamp(1.15rem, 2.2vmin + 0.5rem, 1.5rem);
}

.back {
  width: 44px;
  padding: 0;
}

.status {
  display: grid;
  place-content: center;
  min-height: 2.7em;
  padding-inline: 8px;
  font-size: clamp(0.875rem, 4vmin, 1.0625rem);
  line-height: 1.15;
  text-align: center;
  text-wrap: balance;
}

.panel {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  justify-self: center;
  gap: clamp(6px, 2vh - 6px, 14px);
  width: min(100%, 32rem);
  padding: 6px 8px 0;
}

.edits {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.edits .button {
  flex: 1 1 auto;
  padding-inline: 0.5em;
}

.help {
  display: grid;
  gap: 8px;
  margin-top: 8px;
  font-size: 0.875rem;
}

@media (hover: none) {
  .keys {
    display: none;
  }
}

/* The whole grid, with the panel beside it. */
@media (min-width: 60rem) {
  .maker {
    --half: min((100vw - 26rem) / 26, 2.25rem);
    --row-height: clamp(34px, (100dvh - 9rem) / 9.4, var(--half) * 1.9);
    grid-template:
      'head head' auto
      'status .' auto
      'canvas panel' auto / auto 22rem;
    justify-content: center;
    column-gap: 1rem;
    padding-top: 1rem;
  }

  header {
    grid-area: head;
  }

  .status {
    grid-area: status;
    contain: inline-size;
  }

  .canvas {
    grid-area: canvas;
    align-self: start;
    border-radius: 16px;
  }

  .panel {
    grid-area: panel;
    padding-top: 0;
  }
}
</style>
