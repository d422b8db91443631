<script setup lang="ts">
import { GameError, view as viewOf, type Move, type TableMove } from '@longrun/engine';
import { score } from '@longrun/scoring';
import type { Puzzle } from '@longrun/solver';
import {
  describeOpenStock,
  explainRefusal,
  joinSentences,
  nameCard,
  namePuzzleRules,
} from '@longrun/words';
import { say as sayOfPage } from '@longrun/words/puzzle-page';
import { say } from '@longrun/words/puzzles';
import { say as sayOfTable } from '@longrun/words/table';
import { say as sayOfWays } from '@longrun/words/ways';
import { computed, useTemplateRef, watch } from 'vue';
import { confirm } from '../controls/confirm.ts';
import ToolButton from '../controls/ToolButton.vue';
import { settings } from '../settings/settings.ts';
import { dialog } from '../shell/navigation.ts';
import { announce } from '../table/announcement.ts';
import GameTable from '../table/GameTable.vue';
import { animateRefusal } from '../table/motion.ts';
import { playSounds } from '../feel/sounds.ts';
import { usePlayKeys } from '../table/use-play-keys.ts';
import { useRemark } from '../table/use-remark.ts';
import { findAttempt } from './attempts.ts';
import { findDailyNumber } from './choosing.ts';
import { commentOnTry } from './comment.ts';
import { cropView } from './crop.ts';
import OpenPiles from './OpenPiles.vue';
import { progress } from './progress.ts';
import PuzzleFigures from './PuzzleFigures.vue';
import { usePuzzleTry } from './use-puzzle-try.ts';

const { puzzle } = defineProps<{ puzzle: Puzzle }>();
const emit = defineEmits<{ next: [id: 'next' | 'streak'] }>();

const { number } = puzzle;
const { game, judgement, guided, ...acts } = usePuzzleTry(puzzle);
const { remark, spoken, speak, answer } = useRemark();
const table = useTemplateRef('table');
const view = computed(() => cropView(viewOf(game.value), puzzle.game));
const status = computed(() => judgement.value.status);
const attempt = computed(() => findAttempt(number));
const { streak } = progress.read();
const streakBefore = streak?.puzzle === number ? streak.before : null;
const subtitle = computed(() =>
  number === findDailyNumber() ? say('daily') : say('numbered', { number }),
);

const pointedAt = computed(() => {
  const { refutation, solution, kept } = judgement.value;
  const judged = puzzle.game.line.length + kept === game.value.line.length;
  return refutation?.stranded[0] ?? (guided.value && judged ? solution[0] : null) ?? null;
});

function move(made: Move): void {
  if (made === 'undo' && status.value === 'missed') return acts.takeBack();
  try {
    acts.makeMove(made as TableMove);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    answer(view.value.status === 'lost' ? sayOfTable('stuck') : explainRefusal(error));
    if (table.value) animateRefusal(table.value.$el, view.value, made);
  }
}

async function askForSolution(): Promise<void> {
  const agreed =
    attempt.value ??
    (await confirm({
      title: sayOfPage('reveal-title'),
      text: sayOfPage(streakBefore ? 'reveal-streak' : 'reveal-rated'),
      yes: sayOfPage('reveal-yes'),
      no: sayOfPage('reveal-no'),
    }));
  remark.value = '';
  if (agreed) acts.showSolution();
}

function goOn(): void {
  answer(sayOfPage('finding'));
  emit('next', streakBefore === null ? 'next' : 'streak');
}

function announceEvents(since: number): string {
  const events = game.value.events.slice(since);
  return announce({ id: '', view: view.value, score: score(game.value), events }, false);
}

usePlayKeys(() => view.value, {
  move,
  answer,
  redo: () => answer(sayOfTable('nothing-to-redo')),
  hint: () => void askForSolution(),
  sayPosition: () =>
    speak(joinSentences([announceEvents(Infinity), describeOpenStock(game.value.stock, nameCard)])),
});

watch(game, (after, before) => {
  remark.value = '';
  speak(announceEvents(before.events.length));
  if (settings.sounds)
    playSounds({ view: view.value, events: after.events.slice(before.events.length) });
});
</script>

<template>
  <GameTable
    ref="table"
    :class="status"
    :game-id="String(number)"
    :view
    :rules="puzzle.game.setup"
    :title="say('title')"
    :subtitle
    :pointed-at
    :marked="settings.markPlayable"
    @move="move"
    @miss="answer(sayOfTable($event))"
  >
    <template #figures><PuzzleFigures :puzzle :streak-before /></template>
    <template #words>
      <div class="comment">
        <small class="soft">{{ namePuzzleRules(puzzle.game.setup) }}</small>
        <p v-if="remark">{{ remark }}</p>
        <p role="status" :class="{ unseen: remark }">
          {{ commentOnTry(judgement, view, guided, attempt) }}
        </p>
      </div>
    </template>
    <template #piles="{ form }">
      <OpenPiles
        :game
        :places="puzzle.game.stock.length"
        :form
        :pointed="pointedAt === 'draw'"
        @draw="move('draw')"
        @answer="answer"
      />
    </template>
    <template #tools>
      <template v-if="status === 'missed'">
        <ToolButton icon="undo" class="offered" :label="say('retry')" @click="acts.takeBack" />
        <ToolButton icon="play" :label="sayOfPage('why')" @click="acts.showFailure" />
      </template>
      <ToolButton
        v-else
        icon="menu"
        :label="sayOfWays('puzzles')"
        aria-haspopup="dialog"
        @click="dialog = 'puzzles'"
      />
      <ToolButton
        v-if="status === 'solved'"
        icon="undo"
        :label="sayOfPage('replay')"
        @click="acts.restart"
      />
      <ToolButton v-else icon="hint" :label="say('solution')" @click="askForSolution" />
      <ToolButton
        v-if="attempt"
        icon="forward"
        :class="{ offered: status === 'solved' }"
        :label="sayOfPage(streakBefore !== null && !attempt.solved ? 'new-streak' : 'next')"
        @click="goOn"
      />
    </template>
    <p class="unseen spoken" aria-live="polite" aria-atomic="true">{{ spoken }}</p>
  </GameTable>
</template>

<style scoped>
.comment {
  padding-inline: 6px;
  text-wrap: balance;
}

small {
  font-size: 0.875em;
}

p {
  font-size: max(1em, 0.9375rem);
}

/* The stranded card is pointed at, and must not look like a hint. */
.missed :deep(.pointed) {
  --mark: var(--alarm);
}

.missed .comment [role='status'] {
  color: var(--alarm);
}

.solved .comment [role='status'] {
  color: var(--accent);
  font-weight: 650;
}

@media (max-height: 520px) and (orientation: landscape) {
  p {
    font-size: 1em;
  }

  .missed small {
    display: none;
  }
}
</style>
