<script setup lang="ts">
import { isOver } from '@longrun/engine';
import { nameDeal, nameVariant } from '@longrun/words';
import { say } from '@longrun/words/casual';
import { computed, effectScope, ref, watch } from 'vue';
import { settings } from '../settings/settings.ts';
import { afterFirstDeal, loadLater } from '../shell/later.ts';
import { loadWhen } from '../shell/load-when.ts';
import { show } from '../shell/navigation.ts';
import { askToFinish } from '../table/finishing.ts';
import { markHouseRules } from '../table/labels.ts';
import PlayTable from '../table/PlayTable.vue';
import { useRefusal } from '../table/use-refusal.ts';
import { useTableState } from '../table/use-table-state.ts';
import TableBar from '../table/TableBar.vue';
import { useEndScreen } from '../table/use-end-screen.ts';
import FirstGameTutorial from '../tutorial/FirstGameTutorial.vue';
import { casual, makeMoves } from './casual-game.ts';
import { dealAgain, retry, seekingDeal } from './dealing.ts';
import { prepareDeal, wasTaken } from './next-deal.ts';
import { useClock } from './use-clock.ts';
import { useHint } from './use-hint.ts';

const CasualEnd = loadLater(() => import('./CasualEnd.vue'));

const id = computed(() => casual.value.id);
const game = computed(() => casual.value.game);
const state = useTableState(id, game);
const view = computed(() => state.value.view);
const over = computed(() => isOver(view.value.status));
const subtitle = computed(() => {
  const deal = nameDeal(game.value.setup);
  return markHouseRules(view.value, casual.value.fresh ? deal : say('practice-subtitle', { deal }));
});

/** Why a game that is about to begin will not count. */
const practiceNote = computed(() => {
  const { fresh, seenIn } = casual.value;
  if (fresh || game.value.moves.length > 0) return '';
  return seenIn && seenIn !== view.value.variant
    ? say('seen-cards-elsewhere', { variant: nameVariant(seenIn) })
    : say('seen-cards');
});

const { refusal, tryMove } = useRefusal((move) => makeMoves([move]));
const tutorialMarks = ref(false);
const { advice, askHint } = useHint(view);
const scope = effectScope();
const noticing = loadWhen(
  () => settings.lostNotice,
  () =>
    import('./use-lost-notice.ts').then(({ useLostNotice }) =>
      scope.run(() => useLostNotice(game)),
    ),
);
const lostNotice = computed(() => noticing.value?.value);
const endShown = useEndScreen(state);
useClock();

async function consultHistory(): Promise<void> {
  const { archiveFinished, judgeByHistory } = await import('./archive.ts');
  await Promise.all([judgeByHistory(), archiveFinished()]);
}

function workAhead(): void {
  prepareDeal(game.value.setup, settings.deals);
  // If this fails now, the games keep their keys until it works.
  consultHistory().catch(() => undefined);
}

/** The review shows every card, so the game is finished first. */
async function finishAndReview(): Promise<void> {
  const asked = id.value;
  if (!(await askToFinish(view.value, '')) || id.value !== asked) return;
  if (!over.value) tryMove('resign');
  workAhead();
  show({ name: 'review', game: game.value });
}

watch([id, over, () => settings.deals], workAhead);
afterFirstDeal(workAhead);
// A deal from a link may be an old one, which the player must hear before their first move.
if (game.value.moves.length === 0 && !wasTaken(game.value.setup.deal))
  consultHistory().catch(() => undefined);
</script>

<template>
  <PlayTable
    :state
    :title="nameVariant(view.variant)"
    :subtitle
    :seconds="casual.seconds"
    :advice
    :refusal
    :notice="seekingDeal ? say('seeking-deal') : practiceNote"
    :marked="tutorialMarks"
    hints
    @move="tryMove"
    @hint="askHint"
  >
    <template #ways-out>
      <button v-if="lostNotice?.wayBack" class="button" @click="lostNotice.wayBack.go">
        {{ lostNotice.wayBack.label }}
      </button>
      <button v-else-if="!over" class="button spare" @click="finishAndReview">
        {{ say('review') }}
      </button>
      <button v-if="over" class="button" @click="endShown = true">{{ say('result') }}</button>
      <button class="button" @click="retry('stuck bar')">{{ say('retry') }}</button>
      <button class="button" :class="{ primary: over }" @click="dealAgain('stuck bar')">
        {{ say('new-deal') }}
      </button>
    </template>
    <template v-if="!practiceNote" #aside>
      <TableBar v-if="lostNotice" :text="lostNotice.text">
        <button v-if="lostNotice.wayBack" class="button" @click="lostNotice.wayBack.go">
          {{ lostNotice.wayBack.label }}
        </button>
      </TableBar>
      <FirstGameTutorial v-else-if="!settings.tutorialDone" v-model:marks="tutorialMarks" :state />
    </template>
  </PlayTable>
  <CasualEnd v-if="endShown" :key="id" :saved="casual" @close="endShown = false" />
</template>
