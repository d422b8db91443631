<script setup lang="ts">
import ModalSheet from '../controls/ModalSheet.vue';

const KEYS: [string, string[]][] = [
  ['Move between free cards', ['←', '→']],
  ['Play the chosen card', ['Enter']],
  [
    'Play a card by its rank; T is ten. Where there are several, choose, then press Enter',
    ['A', '2–9', 'T', 'J', 'Q', 'K'],
  ],
  ['Draw from the stock', ['D']],
  ['Joker, the wild card', ['W']],
  ['Undo', ['U', 'Ctrl Z']],
  ['Hint', ['H']],
  ['Say the position, for screen readers', ['S']],
  ['New game', ['N']],
  ['Rules', ['R']],
  ['This list', ['?']],
  ['Step through a review', ['←', '→', 'Home', 'End']],
];
</script>

<template>
  <ModalSheet title="Keyboard">
    <table class="rows">
      <tbody>
        <tr v-for="[action, keys] in KEYS" :key="action">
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
