<script setup lang="ts">
import { say } from '@longrun/words/keys';
import { computed } from 'vue';
import ModalSheet from '../controls/ModalSheet.vue';

const rows = computed((): [string, string[]][] => [
  [say('choose'), ['←', '→']],
  [say('play'), [say('key-enter')]],
  [say('rank'), ['A', '2–9', 'T', 'J', 'Q', 'K']],
  [say('draw'), ['D']],
  [say('joker'), ['W']],
  [say('undo'), ['U', say('key-control', { letter: 'Z' })]],
  [say('redo'), ['Y', say('key-control', { letter: 'Y' })]],
  [say('hint'), ['H']],
  [say('position'), ['S']],
  [say('seen'), ['C']],
  [say('new'), ['N']],
  [say('rules'), ['R']],
  [say('keys'), ['?']],
  [say('review'), ['←', '→', say('key-home'), say('key-end')]],
]);
</script>

<template>
  <ModalSheet :title="say('title')">
    <table class="rows">
      <tbody>
        <tr v-for="[action, keys] in rows" :key="action">
          <th scope="row">{{ action }}</th>
          <td>
            <span
              ><kbd v-for="key in keys" :key>{{ key }}</kbd></span
            >
          </td>
        </tr>
      </tbody>
    </table>
  </ModalSheet>
</template>

<style scoped>
td {
  width: 42%;
}

span {
  display: flex;
  flex-wrap: wrap;
  justify-content: flex-end;
  gap: 4px;
}

kbd {
  min-width: 1.8em;
  padding: 1px 6px;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--well);
  font: inherit;
  font-weight: 600;
  text-align: center;
}
</style>
