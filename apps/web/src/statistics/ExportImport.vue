<script setup lang="ts">
import { say } from '@longrun/words/history';
import { ref, useTemplateRef } from 'vue';
import { explainFailure } from '../shell/explain-failure.ts';
import { mergeIntoHistory } from '../storage/history.ts';
import type { PastGame } from '../storage/past-game.ts';
import { readExport, writeExport } from './export-file.ts';

/** Long enough for the browser to have begun saving it. */
const DOWNLOAD_LIFE_MS = 60_000;

const { games } = defineProps<{ games: readonly PastGame[] }>();

const chooser = useTemplateRef('chooser');
const outcome = ref({ text: '', failed: false });

function download(): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([writeExport(games)], { type: 'application/json' }));
  link.download = `longrun-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}

async function upload(): Promise<void> {
  const file = chooser.value?.files?.[0];
  if (!file || !chooser.value) return;
  // So that choosing the same file again is noticed.
  chooser.value.value = '';
  outcome.value = { text: say('checking'), failed: false };
  try {
    const rows = await readExport(file);
    const added = await mergeIntoHistory(rows);
    const known = rows.length - added;
    const text = known > 0 ? say('added-some', { added, known }) : say('added', { added });
    outcome.value = { text, failed: false };
  } catch (error) {
    outcome.value = { text: say('refused', { cause: explainFailure(error) }), failed: true };
  }
}
</script>

<template>
  <button class="button" :disabled="games.length === 0" @click="download">
    {{ say('export') }}
  </button>
  <button class="button" @click="chooser?.click()">{{ say('import') }}</button>
  <input ref="chooser" type="file" accept=".json,application/json" hidden @change="upload" />
  <p role="status" :class="{ fault: outcome.failed, unseen: !outcome.text }">{{ outcome.text }}</p>
</template>

<style scoped>
p {
  flex-basis: 100%;
}
</style>
